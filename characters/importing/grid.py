"""Text as rows of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from wasteland.rules.refusal import Refused

from . import labels, literal, markup

ROWS = 10_000
COLUMNS = 2_000
TOP = 60
"""How far down the header may be."""

_RULE = re.compile(r"[\s|:+=─-╿`-]*")
_WALLS = str.maketrans("│┃║", "|||")
_NARROW = labels.ATTRIBUTES | labels.INITIALS | labels.NUMBERS
_TAGGED = re.compile(r"[\[<]/t[dr][\]>]", re.IGNORECASE)
_GAP = "  "


class Row(NamedTuple):
    place: str
    cells: list[str]
    is_placed: bool = False
    """Each cell is known to be in its own column, however few there are."""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


def rows_of(text: str) -> list[Row]:
    """The rows that are not blank."""
    text = markup.without_wiki_walls(text)
    if separator_of(text) == _GAP:
        text = text.translate(_WALLS)
    separator = separator_of(text)
    if _TAGGED.search(text) and separator in (_GAP, "|"):
        lines = markup.numbered_lines(markup.without_tags(text))
        return limited(
            Row(f"row {number}", line.removesuffix("\t").split("\t")) for number, line in lines
        )
    if separator not in ("|", _GAP):
        return limited(_delimited(text, separator))
    return limited(
        Row(f"row {number}", _unmarked(line, separator))
        for number, line in enumerate(text.split("\n"), 1)
        if not _RULE.fullmatch(line)
    )


def separator_of(text: str) -> str:
    """Whichever lays bare the most labels in one line; failing that, in all of them."""
    lines = list(islice(filter(str.strip, text[:200_000].split("\n")), TOP))

    def labels_found(separator: str) -> tuple[int, int, bool]:
        counts = [
            sum(map(_is_heading, line.split(separator)[:100]))
            for line in lines
            if separator in line
        ]
        # Cells padded to line up have gaps as well as their real separator.
        return max(counts, default=0), sum(counts), any(counts) and separator != _GAP

    return max((_GAP, "\t", "|", ";", ","), key=labels_found)


def limited(rows: Iterable[Row]) -> list[Row]:
    """Stops early: a table of `ROWS` rows has only its titles and header to add."""
    kept = list(islice((row for row in rows if any(map(str.strip, row.cells))), ROWS + TOP + 1))
    require_room(len(kept) - TOP)
    return kept


def require_room(rows: int) -> None:
    if rows > ROWS:
        raise Refused(f"There are more than {ROWS:,} rows. Split the table, and import each part.")


def transposed(rows: list[Row]) -> list[Row]:
    columns = zip_longest(*(row.cells[:COLUMNS] for row in rows), fillvalue="")
    return limited(Row(f"column {at}", list(cells)) for at, cells in enumerate(columns, 1))


def _is_heading(cell: str) -> bool:
    word = labels.key(cell)
    return labels.is_label(cell) or word in labels.GEAR or word in labels.GEAR_FIELDS["weapon"]


def _unmarked(line: str, separator: str) -> list[str]:
    if separator == _GAP:
        runs = re.split(r"\s{2,}", markup.without_emphasis(line).strip(), maxsplit=COLUMNS)
        return [cell for run in runs for cell in _narrow_cells(run)]
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()), maxsplit=COLUMNS)
    return [
        markup.without_emphasis(cell).replace(r"\|", "|").replace("<br>", "\n").strip()
        for cell in cells
    ]


def _narrow_cells(run: str) -> list[str]:
    """Columns of scores may be only one space apart."""
    words = run.split()
    are_titles = all(word.lower() in _NARROW for word in words) and run.lower() not in _NARROW
    return words if words and (are_titles or all(map(str.isdecimal, words))) else [run]


def _delimited(text: str, separator: str) -> Iterator[Row]:
    source = io.StringIO(text + "\n\n")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # Only an open quotation mark swallows the blank line added above.
            if cells and cells[-1].endswith("\n\n") and source.tell() == len(text) + 2:
                raise Refused(f"Row {line}: a quotation mark is opened and never closed.")
            yield Row(f"row {line}", [literal.restore_controls(cell) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        raise Refused(f"Row {line}: a cell is too long. Is a quotation mark left open?") from None
