"""An xlsx file as rows of cells."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook

from wasteland.rules.refusal import Refused

from . import grid, literal
from .grid import Row

UNPACKED_BYTES = 50 * 2**20
_CELLS = 20_000_000
"""Counting the empty ones, which cost a file nothing to claim."""


def worksheets_of(data: bytes) -> list[list[Row]]:
    """The rows of each visible worksheet that has any."""
    try:
        _require_small(data)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            pages = [page for page in book.worksheets if page.sheet_state == "visible"]
            found = [grid.limited(_rows(page, len(pages))) for page in pages]
    except Refused:
        raise
    except Exception:  # A damaged file can fail anywhere in zipfile, the XML parser or openpyxl.
        raise Refused(
            "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from None
    return [rows for rows in found if rows]


def _require_small(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > UNPACKED_BYTES:
            raise Refused(f"The workbook unpacks to over {UNPACKED_BYTES // 2**20} MB, the limit.")
        # Counting cells' rows in the raw XML takes no time; parsing them takes seconds.
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                rows = archive.read(name).split(b"</row>")
                if sum(b"</v>" in row or b"</is>" in row for row in rows) > grid.ROWS + grid.TOP:
                    raise Refused(grid.TOO_MANY_ROWS)


def _rows(page: Any, pages: int) -> Iterator[Row]:
    page.reset_dimensions()  # The size that a file declares is often wrong.
    of_page, cells = f" of “{page.title}”" if pages > 1 else "", 0
    for number, values in enumerate(page.iter_rows(values_only=True), 1):
        if (cells := cells + max(len(values), 10)) > _CELLS // pages:
            raise Refused(f"“{page.title}” is too large. Copy its table to a new workbook.")
        yield Row(f"row {number}{of_page}", [_text(value) for value in values], is_placed=True)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else literal.restore_controls(str(value))
