"""A table of stat blocks or weapons, one to a row."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from wasteland.rules.attributes import ATTRIBUTES
from wasteland.rules.gear import Weapon
from wasteland.rules.refusal import Refused

from ..records import Record
from . import cells, grid, labels, literal, weapons
from .columns import Column, Header, header_at, rows_under_header
from .draft import Draft
from .findings import Findings, shortened
from .grid import Row
from .reading import Reading

_SUMMARY = re.compile(
    r"\s*(?:#\s|//|notes?(?::|$)|[\w ]{1,30} (?:sub)?totals?\W*$"
    r"|(?:grand |sub|encounter )?(?:totals?|averages?|avg|sum)"
    r"(?: (?:hp|xp|level|enemies|count|stats))?\W*$)",
    re.IGNORECASE,
)
_UNARMED = {"unarmed", "hooves", "bare hooves", "no weapon", "nothing"}
_RANKED = re.compile(r"(\D{0,30}?)[ :(]{0,3}(\d{1,3})%?\)?")
_VITAL = {*ATTRIBUTES, "special", "level", "hp", "dt"}


def read_table(pages: list[list[Row]]) -> Reading:
    grid.require_room(sum(rows_under_header(rows, len(rows)) for rows in pages))
    findings = Findings()
    drafts = [draft for rows in pages for draft in _drafts(rows, findings)]
    if not drafts:
        findings.refuse("", "The table has a header and no rows.")
    seen: dict[tuple[bool, str], tuple[Draft, Record | Weapon]] = {}
    for draft in drafts:
        if (made := draft.weapon() if draft.is_weapon else draft.record()) is None:
            continue
        first, same = seen.setdefault((draft.is_weapon, made.name.casefold()), (draft, made))
        if same != made:
            why = f"Name: {first.place} has the same name and other values. Rename one of them."
            findings.refuse(draft.place, why)
        elif first is not draft:
            findings.skip(draft.place, f"the same as {first.place}.")
    return findings.reading(
        [made for _, made in seen.values() if isinstance(made, Record)],
        [made for _, made in seen.values() if isinstance(made, Weapon)],
    )


def _drafts(rows: list[Row], findings: Findings) -> Iterator[Draft]:
    header, draft, body_from = None, None, 0
    for at, row in enumerate(rows):
        if at < body_from:
            continue
        another, height = header_at(rows, at)
        if another and (not header or 2 * len(another.columns) > len(row.filled)):
            if another != header:
                _report_header(another, row, findings)
            header, draft, body_from = another, None, at + height
            continue
        if not header:
            findings.skip(row.place, " ".join(row.filled))
            continue
        filled = [
            (column, row.cells[index])
            for index, column in header.columns.items()
            if index < len(row.cells) and not literal.is_blank(row.cells[index])
        ]
        name = _name(header, filled)
        if draft and _continues(draft, name, filled):
            _fill(draft, header, filled, row.place)
        elif _is_aside(row, header, name, filled):
            findings.skip(row.place, " ".join(row.filled))
        else:
            place = f"{row.place} ({shortened(name)})" if name else row.place
            draft = Draft(place, findings, header.of_weapons)
            _check_length(row, header, draft)
            if name.isdecimal() and Column("name", guessed=True) in header.columns.values():
                draft.refuse("Name: no column has that title, and the likeliest holds a number.")
            _fill(draft, header, filled, row.place)
            yield draft


def _check_length(row: Row, header: Header, draft: Draft) -> None:
    """A cell too many or too few moves every value after it to the wrong column."""
    if any(map(str.strip, row.cells[len(header.titles) :])):
        draft.refuse("it has more cells than the header. Put quotes round any comma.")
    lacking = [column for at, column in header.columns.items() if at >= len(row.cells)]
    if row.is_placed or not lacking:
        return
    if vital := [each.field for each in lacking if each.part == "sheet" and each.field in _VITAL]:
        why = "the row has fewer cells than the header. Put a dash in any that is empty."
        draft.spoil(vital[0], why)
    else:
        draft.assume("the row is shorter than the header, so its last columns are read as empty.")


def _report_header(header: Header, row: Row, findings: Findings) -> None:
    for at, title in enumerate(header.titles):
        column = header.columns.get(at)
        if not column and title.strip():
            findings.skip("", f"The column “{shortened(title)}”.")
        elif column and column.guessed and not column.is_gear:
            findings.assume(row.place, f"column {at + 1}, “{title}”, is read as {column.field}.")


def _name(header: Header, filled: list[tuple[Column, str]]) -> str:
    part = "weapon" if header.of_weapons else "sheet"
    names = (cell for column, cell in filled if column[:2] == ("name", part))
    return literal.read(next(names, ""), cells.one_line)


def _continues(draft: Draft, name: str, filled: list[tuple[Column, str]]) -> bool:
    """A row of nothing but gear belongs to the row above."""
    others = [column for column, _ in filled if column[:2] != ("name", "sheet")]
    return (
        not draft.is_weapon
        and name in ("", '"', draft.fields.get("name"))
        and any(column.field == "name" for column in others)
        and all(column.is_gear for column in others)
    )


def _is_aside(row: Row, header: Header, name: str, filled: list[tuple[Column, str]]) -> bool:
    """A section's title, a total, or a sentence that a comma has cut up."""
    if all(column[:2] == ("name", "sheet") for column, _ in filled):
        return True
    if sum(not literal.is_blank(cell) for cell in row.cells) < 2:
        return True
    is_short = 2 * len(row.cells) <= len(header.titles)
    if is_short and not any(cell.isdecimal() for cell in row.filled):
        return True
    return bool(_SUMMARY.match(name or row.filled[0])) and not _has_text(filled)


def _has_text(filled: list[tuple[Column, str]]) -> bool:
    """Which a creature called Total has, and a row of totals has not."""
    return any(
        (column.field in ("race", "skill") or column[:2] == ("name", "weapon"))
        and cell[:1].isalpha()
        for column, cell in filled
    )


def _fill(draft: Draft, header: Header, filled: list[tuple[Column, str]], place: str) -> None:
    gear: dict[tuple[str, int], dict[str, str]] = {}
    for column, cell in filled:
        if column.is_gear:
            if column.guessed:
                cell = weapons.skill_of_type(cell, draft.assume)
            if not cell:
                continue
            piece = gear.setdefault((column.part, column.number), {})
            if piece.setdefault(column.field, cell) != cell:
                draft.refuse(f"{labels.title(column.field)}: two columns give different values.")
            continue
        if column.part == "skills" and (armed := _described_under_skill(cell)):
            # Numbered past the weapons that have columns of their own.
            gear["weapon", grid.COLUMNS + len(gear)] = armed | {"skill": column.field}
            continue
        try:
            for part, field, value in _values(column, cell, draft.assume):
                draft.give(part, field, value)
        except Refused as refusal:
            draft.spoil(column.field, refusal)
    for (part, _), piece in sorted(gear.items()):
        if bonus := piece.pop("bonus", "").strip():
            draft.assume("the column after a weapon's damage is added to it.")
            base = piece.get("damage", "").strip()
            piece["damage"] = f"{base}{'' if bonus[0] in '+-' or not base else '+'}{bonus}"
        if part == "weapon" and not draft.is_weapon:
            _take_rank(piece, draft)
        for each in _pieces(part, piece, draft, header):
            draft.carry(part, each, draft.place if draft.place.startswith(place) else place)


def _described_under_skill(cell: str) -> dict[str, str]:
    """`Talons (2d6)` in a column called Melee."""
    found = weapons.described(cell, listed=False) if cell[:1].isalpha() else []
    return found[0] if len(found) == 1 else {}


def _take_rank(weapon: dict[str, str], draft: Draft) -> None:
    """A rank given with a weapon, as `Guns 45` or in a column of its own, is the bearer's."""
    ranked = _RANKED.fullmatch(weapon.get("skill", "").strip())
    if ranked and (not ranked[1] or labels.key(ranked[1]) in labels.SKILLS):
        weapon.setdefault("rank", ranked[2])
        weapon["skill"] = ranked[1] or weapons.suggested_skill(weapon, draft.assume)
    if rank := weapon.pop("rank", ""):
        if "skill" not in weapon:
            weapon["skill"] = weapons.suggested_skill(weapon, draft.assume)
        try:
            skill = cells.read("skill", weapon["skill"], draft.assume)
            draft.give("skills", skill, cells.read("rank", rank, draft.assume))
        except Refused as refusal:
            draft.spoil("rank", refusal)


def _values(column: Column, cell: str, assume: cells.Assume) -> list[tuple[str, str, Any]]:
    read = partial(cells.read, cell=cell, assume=assume)
    if column.part == "skills":
        return [("skills", column.field, read("rank"))]
    if column.part == "dt":
        return [("dt", location, read("dt")) for location in labels.LOCATIONS[column.field]]
    if "/" in column.field:
        fields, texts = column.field.split("/"), cell.split("/")
        if not all(fields):
            assume("where a column holds two things, what a stat block does not keep is left out.")
        if len(fields) != len(texts) and (len(texts) > 1 or any(fields[1:])):
            raise Refused(f"“{shortened(cell)}” is not {len(fields)} numbers parted by slashes.")
        return [
            value
            for field, text in zip(fields, texts, strict=False)
            if field and not literal.is_blank(text)
            for value in _values(Column(field), text, assume)
        ]
    if column.field == "skills":
        return [("skills", skill, rank) for skill, rank in cells.ranks(cell).items()]
    if (
        column.field == "special"
        and " " in cell.strip()
        and not re.search(r"(?:\d\D{1,16}){3}", cell)
    ):
        assume("words under SPECIAL are read as abilities.")
        return [("sheet", "abilities", read("abilities"))]
    if column.field == "special":
        return [("special", name, score) for name, score in read("special").items()]
    part = "special" if column.field in ATTRIBUTES else "sheet"
    return [(part, column.field, read(column.field))]


def _pieces(part: str, piece: dict[str, str], draft: Draft, header: Header) -> list[dict[str, str]]:
    if part != "weapon":
        return [piece]
    if "name" not in piece and piece.get("damage", "0").strip() == "0":
        draft.findings.skip(draft.place, f"“{', '.join(piece.values())}”, with no weapon.")
        return []
    if "name" not in piece and not draft.is_weapon:
        draft.assume("damage is given without a weapon, so the weapon is called Attack.")
        return [{"name": "Attack"} | piece]
    if "damage" not in piece and not draft.is_weapon:
        if found := weapons.described(piece["name"], listed=True):
            return [piece | each for each in found]
        is_only_named = not header.has_damage and not re.search(r"[(:]", piece["name"])
        if is_only_named or labels.key(piece["name"]) in _UNARMED:
            draft.findings.skip(draft.place, f"“{piece['name']}”, a weapon with no damage.")
            return []
    return _parted(piece)


def _parted(piece: dict[str, str]) -> list[dict[str, str]]:
    """`Pistol / Knife` beside `18 / 1d6` is two weapons. A single value holds for both."""
    parts = {field: re.split(r"[/;\n]", cell.strip()) for field, cell in piece.items()}
    count = len(parts.get("damage", ()))
    if count < 2 or len(parts.get("name", ())) != count:
        return [piece]
    return [
        {
            field: each[at].strip() if len(each) == count else piece[field]
            for field, each in parts.items()
        }
        for at in range(count)
    ]
