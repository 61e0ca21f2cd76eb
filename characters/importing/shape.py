"""Telling a table of many entries from one sheet that is laid out in cells."""

import re

from wasteland.rules.refusal import Refused

from . import grid, labels
from .columns import Column, header_at
from .grid import Row

_SHEET_COLUMNS = {
    "base", "total", "value", "score", "age", "player", "rank", "ranks", "skill", "attribute",
    "stat", "mod", "modifier", "bonus", "current", "max", "final", "tag", "tagged", "damage",
}  # fmt: skip


def as_table(rows: list[Row]) -> list[Row]:
    """The rows, turned if need be so that each is one entry; none if they are one sheet."""
    if _is_table(rows):
        return rows
    for at, row in enumerate(rows[: grid.TOP]):
        names = row.filled[1:]
        if len(names) > 1 or (names and not row.cells[0].strip()):
            turned = grid.transposed(rows[at : at + 4 * grid.TOP])
            are_names = not any(_is_heading(name) or name.isdecimal() for name in names)
            if (
                are_names
                and not _sums_across(rows[at : grid.TOP])
                and _is_table(turned)
                and _is_full(turned)
            ):
                return turned
    _require_names(rows)
    return []


def _require_names(rows: list[Row]) -> None:
    """Stat blocks without names would otherwise be refused as one muddled sheet."""
    for at, row in enumerate(rows[: grid.TOP]):
        body = rows[at + 1 : at + 3]
        fields = {labels.SHEET.get(labels.key(cell)) for cell in row.filled[: grid.TOP]}
        if len(body) < 2 or "name" in fields or not fields & {"hp", "level"} or len(fields) < 4:
            continue
        are_entries = all(
            len(each.cells) == len(row.cells)
            and sum(map(str.isdecimal, each.filled)) > 2
            and not any(map(labels.is_label, each.filled[:1]))
            for each in body
        )
        if are_entries and not _has_sums(body) and not any(map(str.isdecimal, row.filled)):
            raise Refused(f"The header in {row.place} has no Name column.")


def _sums_across(rows: list[Row]) -> bool:
    """Columns called Base and Total are one character's."""
    return any(
        len(_SHEET_COLUMNS.intersection(map(labels.key, row.filled[1:9]))) > 1 for row in rows
    )


def _has_sums(body: list[Row]) -> bool:
    """Rows called Base and Total are one character's."""
    return any(labels.key(row.filled[0]) in ("base", "total") for row in body[:1])


def _is_table(rows: list[Row]) -> bool:
    for at in range(min(len(rows), grid.TOP)):
        header, height = header_at(rows, at)
        if not header:
            continue
        others = rows[:at] + rows[at + height : at + grid.TOP]
        if header.has_special:
            is_named = Column("name") in header.columns.values()
            if not is_named and _has_sums(rows[at + height :]):
                return False
            return not any(_is_labelled(row) for row in others[at + 1 : at + 4])
        return not any(map(_is_labelled, others)) and not _has_special_apart(rows[: grid.TOP], at)
    return False


def _has_special_apart(rows: list[Row], header: int) -> bool:
    """As on a sheet made of small tables, where the header is only that of one of them."""
    words = [word for row in rows[:header] for word in labels.key(" ".join(row.filled)).split()]
    for at in range(header + 1, len(rows)):
        if header_at(rows, at)[0]:
            break
        words += map(labels.key, rows[at].filled)
    known = labels.ATTRIBUTES | labels.INITIALS
    return len({known[word] for word in words if word in known}) > 5


def _is_labelled(row: Row) -> bool:
    """As only a sheet's lines are: `Name: Tin Whistle`, or `STR  6`."""
    start = re.split(r"[:=\d(]| [–-] ", re.sub(r"\[[^\[\]]*\]", "", row.filled[0][:80]))[0]
    word = labels.key(start)
    if word in labels.NAMES:
        return ":" in row.filled[0] or len(row.filled) == 2
    is_short = len(row.filled) < 6 and any(each.isdecimal() for each in " ".join(row.filled))
    return is_short and (word in labels.ATTRIBUTES or word in ("hp", "max hp", "special"))


def _is_heading(text: str) -> bool:
    word = labels.key(text)
    return labels.is_label(text) or word in _SHEET_COLUMNS


def _is_full(turned: list[Row]) -> bool:
    """Two entries at least, each about as long as the header, and no more labels among them."""
    words = [labels.key(cell) for row in turned[1 : grid.TOP] for cell in row.filled]
    if sum(word in labels.ATTRIBUTES for word in words) > 1:
        return False
    return sum(2 * len(row.filled) > len(turned[0].filled) for row in turned[1:]) > 1
