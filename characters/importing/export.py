"""Tables that people can edit, and that read back identical.

A sheet is one row, so that sorting never parts it from its gear. Columns that nothing uses are
left out.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from wasteland.rules import expression
from wasteland.rules.attributes import ATTRIBUTES, SKILLS
from wasteland.rules.gear import Gear, Weapon
from wasteland.rules.refusal import Refused

from ..fields import write_dt
from ..records import Record
from . import cells, labels, literal
from .columns import OWN_SKILL

Cell = str | int | float
Table = list[list[Cell]]
_Entry = tuple[tuple[int, int, int, str], Cell]
"""A cell, under its column's section, group, position and title."""

_LEADING = ("name", "race", "level", *ATTRIBUTES, "hp", "dt")
_TRAILING = (
    "kind", "tags", "unique", "mook", "quick_witted", "natural_damage", "initiative_modifier",
    "luck_cards", "damage_per_wound", "locations", "abilities", "tactics", "notes",
)  # fmt: skip
_ALWAYS = ("name", "skill", "damage", "ap")
_BLANK = Record(name="blank")


def sheets_table(records: Iterable[Record]) -> Table:
    return _table([dict(_sheet(record)) for record in records], dict(_sheet(_BLANK)))


def weapons_table(weapons: Iterable[Weapon]) -> Table:
    least = dict(_piece(Weapon(name="blank", skill="guns", damage=0), 0, 0, ""))
    return _table([dict(_piece(weapon, 0, 0, "")) for weapon in weapons], least)


def as_csv(table: Table) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    lines = []
    for row in table:
        line = io.StringIO()
        csv.writer(line).writerow(map(_inert, row))  # Its own CRLF makes it quote either.
        lines.append(line.getvalue().removesuffix("\r\n") + "\n")
    return "".join(lines).encode("utf-8-sig")


def as_xlsx(table: Table) -> bytes:
    book = Workbook(write_only=True)
    page = book.create_sheet("Wasteland")
    page.freeze_panes = "B2"
    for at, column in enumerate(zip(*table[:100], strict=True), 1):
        widest = max(len(str(cell)) for cell in column)
        page.column_dimensions[get_column_letter(at)].width = min(widest + 2, 50)
    for at, row in enumerate(table):
        page.append([_spreadsheet_cell(page, value, is_title=not at) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _table(rows: list[dict[Any, Cell]], least: dict[Any, Cell]) -> Table:
    columns = sorted(set(least).union(*rows))
    titles: list[Cell] = [column[-1] for column in columns]
    return [titles, *([row.get(column, "") for column in columns] for row in rows)]


def _sheet(record: Record) -> Iterator[_Entry]:
    for at, field in enumerate(_LEADING):
        value = getattr(record.special if field in ATTRIBUTES else record, field)
        yield (0, 0, at, labels.title(field)), _cell(field, value)
    for skill, rank in record.skills.items():
        own = OWN_SKILL + literal.write(skill, cells.TEXTS["skill"])
        yield (1, skill not in SKILLS, 0, labels.title(skill) if skill in SKILLS else own), rank
    for section, kind in enumerate(("weapon", "item", "spell"), 2):
        for number, piece in enumerate(getattr(record, f"{kind}s"), 1):
            yield from _piece(piece, section, number, f"{kind.title()} {number}")
    for at, field in enumerate(_TRAILING):
        if (value := getattr(record, field)) != getattr(_BLANK, field):
            yield (5, 0, at, labels.title(field)), _cell(field, value)


def _piece(piece: Gear, section: int, number: int, prefix: str) -> Iterator[_Entry]:
    defaults = dict(
        zip(piece.__struct_fields__[::-1], piece.__struct_defaults__[::-1], strict=False)
    )
    for at, field in enumerate(piece.__struct_fields__):
        value = getattr(piece, field)
        if value != defaults.get(field) or (field in _ALWAYS and value != ""):
            title = prefix if prefix and field == "name" else f"{prefix} {labels.title(field)}"
            yield (section, number, at, title.strip()), _cell(field, value)


def _cell(field: str, value: Any) -> Cell:
    if value is None:
        return cells.BY_FORMULA
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return _text(field, value)
    # What the plain form would lose, and a condition in full, is written as JSON.
    if isinstance(value, dict | tuple):
        plain = write_dt(value) if isinstance(value, dict) else ", ".join(value)
        with suppress(Refused):
            is_safe = not literal.is_blank(plain) and not plain.startswith(literal.FORMULA_STARTS)
            if is_safe and cells.read(field, plain, lambda _: None) == value:
                return plain
    return msgspec.json.encode(value).decode()


def _text(field: str, text: str) -> Cell:
    if field in ("damage", "heals"):
        if re.fullmatch(r"0|[1-9][0-9]*", text):
            return int(text)
        if cells.TEXTS[field](spelt := expression.reading(text)) == text:
            return spelt
    return literal.write(text, cells.TEXTS[field])


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return literal.spell_controls(f"'{cell}" if cell.startswith(literal.FORMULA_STARTS) else cell)


def _spreadsheet_cell(page: Any, value: Cell, is_title: bool) -> Any:
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(page, literal.spell_controls(value).replace("\r", "_x000D_"))
    cell.data_type = "s"
    if value.startswith(literal.FORMULA_STARTS):
        cell.quotePrefix = True  # Still text after someone has edited it.
    if is_title:
        cell.font = Font(bold=True)
    elif "\n" in value:
        cell.alignment = Alignment(wrap_text=True)
    return cell
