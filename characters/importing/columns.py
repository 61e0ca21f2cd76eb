"""A table's header, as what each column holds."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from wasteland.rules import attributes

from . import cells, grid, labels, literal
from .grid import Row

OWN_SKILL = "Skill: "
_GEAR = re.compile(
    rf"(?:(primary|main|secondary|second|backup) )?({labels.any_of(labels.GEAR)})\b ?(.*)"
)
_ROLE = re.compile(r"(melee|ranged|primary|secondary|main|backup|sidearm)(?: (.+)|$)")
_ARMS = re.compile(r"(?:weapons?|attacks?|gear|equipment|equipped|wields|wielding|loadout)$")
_ADDED = re.compile(
    r"(?:bonus|extra) (?:dice|damage|dmg)|(?:damage |dmg )?dice|(?:damage|dmg) (?:bonus|mod)"
)
_PADDING = {
    "each", "of", "the", "base", "total", "max", "starting", "default", "typical", "standard",
    "usual", "carried", "used", "equipped", "enemy", "creature", "npc", "monster", "mob",
    "character", "experience", "value", "rating", "pool", "overall", "final", "natural", "main",
}  # fmt: skip
_UNTRACKED = {"dr", "ac", "ap", "xp", "cur", "current", "current hp", "cur hp"}
"""May share a column with a field, as in `DT/DR`."""
_UNIT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LOCATED = re.compile(r"dt (.+)|(.+) dt")


class Column(NamedTuple):
    field: str
    part: str = "sheet"
    """`sheet`, `skills`, `dt`, or a kind of gear."""
    number: int = 0
    """Which weapon, item or spell of the row."""
    guessed: bool = False

    @property
    def is_gear(self) -> bool:
        return self.part in labels.GEAR_FIELDS


class Header(NamedTuple):
    titles: list[str]
    columns: dict[int, Column]
    of_weapons: bool

    @property
    def has_special(self) -> bool:
        fields = {column.field for column in self.columns.values()}
        return "special" in fields or len(fields & set(attributes.ATTRIBUTES)) > 3

    @property
    def has_damage(self) -> bool:
        return any(column.field == "damage" for column in self.columns.values())


_NAME = Column("name")
_WEAPON = Column("name", "weapon")
_RANK = Column("rank", "weapon")
"""The bearer's rank in the weapon's skill."""


def header_at(rows: list[Row], at: int) -> tuple[Header | None, int]:
    """The header that starts here, and its height: `SPECIAL` may stand over `S P E C I A L`."""
    upper = rows[at].cells
    if any(cell.strip().isdecimal() for cell in upper):
        return None, 0
    lower = rows[at + 1].cells if at + 1 < len(rows) else []
    if sum(map(labels.is_label, lower)) > 3 and not any(map(_is_name, lower)):
        both = [
            under if under.strip() else over
            for over, under in zip(upper + [""] * len(lower), lower, strict=False)
        ]
        if any(map(_is_name, both)) and (header := _header_of(both + upper[len(lower) :])):
            return header, 2
    return _header_of(upper), 1


def rows_under_header(top: list[Row], rows: int) -> int:
    """Of a page that starts with `top` and has this many that are not blank."""
    for at in range(min(len(top), grid.TOP)):
        header, height = header_at(top, at)
        if header:
            return rows - at - height
    return 0


def _is_name(title: str) -> bool:
    return labels.SHEET.get(labels.key(title)) == "name"


def _header_of(titles: list[str]) -> Header | None:
    if any(title.strip().isdecimal() for title in titles):
        return None
    titles = titles[: grid.COLUMNS]
    initials = len({labels.key(title) for title in titles} & labels.INITIALS.keys()) > 3
    found = {at: column for at, title in enumerate(titles) if (column := _column(title, initials))}
    found |= _by_role(titles)
    found |= _added_damage(titles, found)
    if len(found) < 2:
        return None
    found |= _loosely(titles, found)
    if _lists_weapons(set(found.values())):
        if labels.key(titles[0]) in ("gun", "guns", "firearm", "firearms", "explosive"):
            found[0] = _WEAPON
        return _weapons_header(titles, found)
    # Under a heading that spans them, a weapon's columns are plain `Name, Damage`.
    for at in [at for at, column in found.items() if column == _NAME][1:]:
        if found.get(at + 1, _NAME).part == "weapon":
            found[at] = _WEAPON
    for at, title in enumerate(titles):
        is_weapons = found.get(at - 1, _NAME)[:2] == _WEAPON[:2] and at - 1 > min(found)
        if labels.key(title) in ("type", "class", "category") and not is_weapons:
            found[at] = Column("kind", guessed=labels.key(title) != "category")
    if _NAME not in found.values():
        first = min(found) if found[min(found)].field == "kind" else min(found) - 1
        if first < 0 or len(found) < 4:
            return None
        found[first] = Column("name", guessed=True)
    found |= _before_damage(titles, found)
    if all(column.field in ("name", "race", "kind") for column in found.values()):
        return None
    return Header(titles, _numbered(_without_rivals(titles, found)), of_weapons=False)


def _by_role(titles: list[str]) -> dict[int, Column]:
    """`Ranged Weapon, Ranged Damage`. Without its damage, `Melee Weapon` is a skill."""
    roles = {
        at: role for at, title in enumerate(titles) if (role := _ROLE.match(labels.key(title)))
    }
    found: dict[int, Column] = {}
    for at, role in roles.items():
        column = _known(role[2] or "weapon")
        if not column or column.part != "weapon":
            continue
        if column == _WEAPON:
            following = labels.key("".join(titles[at + 1 : at + 2]))
            if role[0] == "melee" and not following.startswith("melee"):
                continue
            is_described = not re.search(r"(?i)damage|dmg", " ".join(titles))
            if (role[1] == "ranged" and (role[2] or is_described)) or re.search(
                r"damage|dmg", following
            ):
                found[at] = column
        elif at - 1 in found:
            found[at] = column
    return found


def _loosely(titles: list[str], found: dict[int, Column]) -> dict[int, Column]:
    """`HP each` or `Name of Enemy`, where no plainer title holds the field."""
    taken, loose = {column[:2] for column in found.values()}, {}
    for at, title in enumerate(titles):
        words = [word for word in labels.key(title).split() if word not in _PADDING]
        column = None if at in found else _known(" ".join(words))
        if column and column[:2] not in taken and (column.field == "name" or not column.is_gear):
            taken.add(column[:2])
            loose[at] = column._replace(guessed=column.field != "name")
    return loose


def _added_damage(titles: list[str], found: dict[int, Column]) -> dict[int, Column]:
    """`Base Damage, Bonus Dice`."""
    return {
        at + 1: column._replace(field="bonus")
        for at, column in found.items()
        if column[:2] == ("damage", "weapon")
        and _ADDED.fullmatch(labels.key("".join(titles[at + 1 : at + 2])))
    }


def _before_damage(titles: list[str], found: dict[int, Column]) -> dict[int, Column]:
    """Where no column names the weapon, one that speaks of gear beside its damage does."""
    if any(column[:2] == _WEAPON[:2] for column in found.values()):
        return {}
    return {
        at - 1: _WEAPON
        for at, column in found.items()
        if at and column[:2] == ("damage", "weapon") and at - 1 not in found
        if _ARMS.search(labels.key(titles[at - 1]))
    }


def _without_rivals(titles: list[str], found: dict[int, Column]) -> dict[int, Column]:
    """A loose title means something else where another column holds its field."""
    fields = Counter(column[:2] for column in found.values())
    first_weapon = min((at for at, column in found.items() if column[:2] == _WEAPON[:2]), default=0)
    kept = {}
    for at, column in found.items():
        word, has_rival = labels.key(titles[at]), fields[column[:2]] > 1
        is_armour = has_rival and word in ("armor", "armour")
        is_turn = has_rival and word in ("ap", "action points") and at < first_weapon
        is_trait = word == "special" and fields["strength", "sheet"] and fields["luck", "sheet"]
        if not (is_armour or is_turn or is_trait):
            kept[at] = column
    return kept


def _lists_weapons(columns: set[Column]) -> bool:
    """A level or a Strength may be what a weapon requires, so they prove nothing."""
    fields = {column.field for column in columns if column.part == "sheet"}
    return (
        Column("damage", "weapon") in columns
        and not {_NAME, _WEAPON} <= columns
        and not any("/" in field for field in fields)
        and not fields & {"hp", "dt", "race", "special", "endurance", "charisma"}
    )


def _weapons_header(titles: list[str], found: dict[int, Column]) -> Header | None:
    columns = {}
    for at, column in found.items():
        if column in (_NAME, Column("name", "item")):
            columns[at] = _WEAPON
        elif labels.key(titles[at]) == "category":
            columns[at] = Column("skill", "weapon", guessed=True)
        elif column.part == "weapon" and column != _RANK:
            columns[at] = column._replace(number=0)
    # Beside a skill, a type is only a description: pistol, rifle.
    skills = [at for at, column in columns.items() if column.field == "skill"]
    for at in sorted(skills, key=lambda at: columns[at].guessed)[1:]:
        del columns[at]
    return Header(titles, columns, of_weapons=True) if _WEAPON in columns.values() else None


def _numbered(found: dict[int, Column]) -> dict[int, Column]:
    """In `Weapon, Damage, Weapon, Damage`, each damage is that of the weapon before it."""
    columns, number, named = {}, 1, False
    for at, column in sorted(found.items()):
        if column.is_gear:
            if column.part == "weapon" and column.field == "name":
                number, named = column.number or number + named, True
            column = column._replace(number=column.number or number)
        columns[at] = column
    return columns


@lru_cache(maxsize=4096)
def _column(title: str, initials: bool) -> Column | None:
    if title.lower().startswith(OWN_SKILL.lower()):
        name = literal.read(title[len(OWN_SKILL) :], cells.TEXTS["skill"])
        return Column(name, "skills") if name else None
    word, bare = labels.key(title), labels.key(_UNIT.sub("", title[:120]))
    if initials and word in labels.INITIALS:
        return Column(labels.INITIALS[word])
    if word in ("weapon damage", "attack damage", "weapon dmg") and word != bare:
        return _WEAPON
    if "current" not in word and (column := _known(word) or _known(bare)):
        return column
    if tuple(map((labels.ATTRIBUTES | labels.INITIALS).get, bare.split())) == attributes.ATTRIBUTES:
        return Column("special")
    words = [labels.key(part) for part in title[:120].split("/")]
    parts = [labels.SHEET.get(part, "") for part in words if part not in _UNTRACKED] or [""]
    if parts[0] in ("name", "race") and len(parts) == 2:
        return Column(parts[0])
    if len(words) > 1 and all(part in cells.RANGES for part in parts):
        fields = "/".join(labels.SHEET.get(part, "") for part in words)
        return Column("hp" if set(parts) == {"hp"} and words[-1] not in _UNTRACKED else fields)
    if meant := labels.misspelt(word):
        return Column(meant, "skills" if meant in attributes.SKILLS else "sheet", guessed=True)
    return Column("level") if word == "current level" else None


def _known(word: str) -> Column | None:
    if word in labels.SHEET:
        return Column(labels.SHEET[word])
    if attribute := labels.ATTRIBUTES.get(re.sub(r" (?:score|stat)$|^special ", "", word)):
        return Column(attribute)
    if skill := labels.SKILLS.get(re.sub(r" (?:skill|rank)$|^skill ", "", word)):
        return Column(skill, "skills")
    if (located := _LOCATED.fullmatch(word)) and (located[1] or located[2]) in labels.LOCATIONS:
        return Column(located[1] or located[2], "dt")
    if re.fullmatch(r"(?:weapon |combat |attack )?skill (?:level|lvl|rank|value|score)", word):
        return _RANK
    digits = re.search(r"\b[0-9]{1,2}\b", word)
    number = int(digits[0]) if digits else 0
    word = " ".join(word.replace(digits[0], "", 1).split()) if digits else word
    part = "weapon"
    if gear := _GEAR.fullmatch(word):
        part, word = labels.GEAR[gear[2]], gear[3] or "name"
        number = number or (2 if gear[1] in ("secondary", "second", "backup") else 0)
    field = labels.GEAR_FIELDS[part].get(word)
    return Column(field, part, number, field == "skill" and "skill" not in word) if field else None
