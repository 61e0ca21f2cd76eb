"""One character's sheet, as it stands in a forum post or a chat message."""

import re
from collections import defaultdict

from wasteland.rules.attributes import ATTRIBUTES, SKILLS

from . import identity, labels, sections, weapons
from .claims import OWN_SKILL, Claim, settle
from .draft import Draft
from .findings import Findings, shortened
from .layout import lines_of
from .lines import Line
from .reading import Reading
from .statements import Statement, statements_in
from .weapon_names import is_doubtful

_NOT_WEAPONS = {
    *labels.ATTRIBUTES,
    *labels.NUMBERS,
    "melee",
    "unarmed",
    "natural",
    "critical",
    "bonus",
}
_DETAIL = re.compile(
    rf"(?:{labels.any_of(labels.GEAR_FIELDS['weapon'].keys() - {'name'})}|ammo|weight)"
    r"(?: ?[:=]|\s{1,2}\d| [–-] )|\d{1,3} ?(?:ap|damage|dmg)\b"
    rf"|[\w+]{{1,20}}d\d[\w+]{{0,20}} (?:damage|dmg)\b|uses (?:{labels.any_of(labels.SKILLS)})$",
    re.IGNORECASE,
)
_OTHER_CREATURE = re.compile(r"(?:companion|pet|follower|familiar)s? ?[:=–—-]", re.IGNORECASE)
_DT_BONUS = re.compile(r"\+(\d{1,3}) ?dt\b|\bdt:? ?\+(\d{1,3})", re.IGNORECASE)
_WORN = {"dt", "hp", *labels.LOCATIONS}
_EFFECT = re.compile(r"heal(?!th)|restor|regain|recover|grants|for \d+ \w", re.IGNORECASE)
_SENTENCE = re.compile(r"\w+ \d+(?: [a-z]+){2}")
_PERK_TAKEN = re.compile(r"(?:level|lvl|lv)\.? ?\d{1,2}(?: perk| ?[:–—-] ?[+a-z])", re.IGNORECASE)


def read_sheet(text: str) -> Reading:
    lines = lines_of(text)
    reader = _Reader()
    for group in _joined(_own(lines)):
        reader.read(group)
    record = reader.settled().record()
    for line in lines:
        if line not in reader.used and re.search(r"\w", line.text):
            reader.findings.skip(line.place, line.text)
    return reader.findings.reading([record] if record else [], is_sheet=True)


def _own(lines: list[Line]) -> list[Line]:
    """Less other people's words. A quote may also be mere styling, or hold the sheet itself."""

    def attributes_in(aside: str) -> int:
        said = (each for line in lines if line.aside == aside for each in statements_in(line.text))
        return len({each.field for each in said} & set(ATTRIBUTES))

    if not any(line.aside for line in lines) or (outside := attributes_in("")) < 4:
        return lines
    is_styling = outside < len(ATTRIBUTES) or not attributes_in("quote")
    return [
        line for line in lines if line.aside != "reply" and (is_styling or line.aside != "quote")
    ]


def _joined(lines: list[Line]) -> list[list[Line]]:
    """A weapon may be spread over lines: its name, then `Damage: 30`, then `AP: 4`."""
    groups: list[list[Line]] = []
    for at, line in enumerate(lines):
        details = [each.text for each in lines[at : at + 4] if _DETAIL.match(each.text)]
        is_detail = bool(groups and groups[-1][0].text and _DETAIL.match(line.text))
        if is_detail and len(groups[-1]) < 10 and _is_weapon(groups[-1], details):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _is_weapon(group: list[Line], details: list[str]) -> bool:
    if len(group) > 1:
        return True
    has_damage = re.search(r"damage|dmg", " ".join(details), re.IGNORECASE)
    return bool(has_damage) and not statements_in(group[0].text)


class _Reader:
    def __init__(self) -> None:
        self.findings = Findings()
        self.draft = Draft("", self.findings)
        self.used: set[Line] = set()
        self._claims: dict[str, list[Claim]] = defaultdict(list)
        self._section = ""
        self._titles: list[Claim] = []
        self._carried: list[dict[str, str]] = []

    def read(self, group: list[Line]) -> None:
        line = group[0]
        if _OTHER_CREATURE.match(line.text):
            return
        whole = ", ".join(each.text for each in group)
        opened, rest = sections.heading(whole)
        if opened and not rest:
            self.used.add(line)
        if opened and not (opened == "story" and re.search(r"[|\t]", rest)):
            self._section = opened
        if self._read_gear(line, rest, opened):
            self.used.update(group)
        else:
            for each in group:
                self._read_fields(each)
        if opened in ("weapons", "armour", "spells") and rest:
            self._section = ""

    def settled(self) -> Draft:
        if "name" not in self._claims and self._titles:
            self._claims["name"] = self._titles[-1:]
        self.used |= settle(self._claims, self.draft)
        return self.draft

    def _read_gear(self, line: Line, text: str, opened: str) -> bool:
        """Whether the line holds nothing else."""
        section = self._section
        said = [each for each in statements_in(text) if not each.is_initial]
        is_listed = section in ("weapons", "spells") and not any(each.is_firm for each in said)
        found = weapons.described(text, listed=is_listed or opened == "weapons")
        if section == "story" or line.aside == "signature":
            found = [each for each in found if "ap" in each and not opened]
        found = [each for each in found if labels.key(each["name"]) not in _NOT_WEAPONS]
        for piece in found:
            if section == "spells":
                piece = {key: piece[key] for key in ("name", "damage", "ap") if key in piece}
            if piece not in self._carried:
                self._carried.append(piece)
                if is_doubtful(piece["name"]):
                    name = shortened(piece["name"])
                    self.findings.assume(line.place, f"all of “{name}” is read as one name.")
                self.draft.carry("spell" if section == "spells" else "weapon", piece, line.place)
        has_more = any(each.field in ("hp", "level", "dt") for each in said) or len(said) > 2
        has_more = has_more or bool(said and re.search(r"[\w)][.!] [^\W\d]", text))
        return bool(found) and (section == "weapons" or not has_more or "ignores_dt" in found[0])

    def _read_fields(self, line: Line) -> None:
        text = line.text
        perk = _PERK_TAKEN.match(text)
        is_log = self._section == "story" or (":" in text[:10] and "level" in self._claims)
        if perk and (is_log or "perk" in perk[0].lower()):
            return
        if self._section == "armour":
            text = _DT_BONUS.sub(r"\1\2 DT", text)
        said = statements_in(text)
        named = identity.labelled(text)
        if "name" in named and self._section in ("weapons", "spells", "armour", "gear"):
            named = {} if "name" in self._claims else named
        if self._section == "story" or line.aside == "signature":
            # Only a line that opens with a field is one; the rest is storytelling.
            is_field = _opens(said) and not _SENTENCE.match(text)
            if not named and not is_field and sum(each.is_firm for each in said) < 3:
                return
        elif self._section in ("gear", "weapons", "spells") and not _opens(said):
            said = [each for each in said if each.field in _WORN and not _EFFECT.search(text)]
        said += [Statement(field, value, True) for field, value in named.items()]
        said = self._placed(said, text) + self._unknown(line, said)
        if self._section != "armour" and not self._claims.keys() & set(ATTRIBUTES):
            self._note_title(line, named)
        if self._section in ("", "numbers") and not named:
            hints = {"name": identity.introduced(text), "race": identity.race_in(text)}
            said += [Statement(field, value, False) for field, value in hints.items() if value]
        for each in said:
            firm = each.is_firm and line.aside != "signature"
            self._claims[each.field].append(Claim(line, each._replace(is_firm=firm)))
        if self._section in ("story", "skills") and _leaves_section(said, self._section):
            self._section = ""

    def _placed(self, said: list[Statement], text: str) -> list[Statement]:
        """`Head: 8` is a DT only where armour is the subject."""
        is_armour = self._section == "armour" or re.search(r"(?i)\bdt\b|armou?r", text)
        return [each for each in said if is_armour or each.field not in labels.LOCATIONS]

    def _unknown(self, line: Line, said: list[Statement]) -> list[Statement]:
        found = []
        for label, rank in sections.unknown_labels(sections.heading(line.text)[1]):
            word = labels.key(label)
            skill = labels.cut_short(word) if self._section == "skills" else None
            if meant := labels.misspelt(word) or skill:
                self.findings.assume(line.place, f"“{label}” is read as {labels.title(meant)}.")
                found.append(Statement(meant, rank, True))
            elif self._section == "skills" and not any(each.value == rank for each in said):
                self.findings.assume(line.place, f"“{label}” is a skill of the campaign’s own.")
                found.append(Statement(OWN_SKILL + label.lower(), rank, True))
        return found

    def _note_title(self, line: Line, named: dict[str, str]) -> None:
        if not named and not self._section and (title := identity.as_title(line.text)):
            is_field = re.match(rf"{re.escape(title)}\s+\d", line.text)
            is_subtitle = self._titles and (self._claims or identity.race_in(title))
            if not is_field and not is_subtitle:
                self._titles.append(Claim(line, Statement("name", title, False)))


def _opens(said: list[Statement]) -> bool:
    return bool(said) and said[0].is_firm and said[0].starts_line


def _leaves_section(said: list[Statement], section: str) -> bool:
    fields = [each.field for each in said if each.is_firm]
    is_skill = [field in SKILLS or field.startswith(OWN_SKILL) for field in fields]
    return bool(fields) and (section == "story" or not any(is_skill))
