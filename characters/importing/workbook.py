"""An xlsx file as rows of cells."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from wasteland.rules.refusal import Refused

from . import grid, literal
from .columns import rows_under_header
from .grid import Row

UNPACKED_BYTES = 50 * 2**20
_CELLS = 20_000_000
"""Counting the empty ones, which cost a file nothing to claim."""
_VALUE = re.compile(rb"</v>(?<!<v></v>)|</is>")


def worksheets_of(data: bytes) -> list[list[Row]]:
    """The rows of each visible worksheet that has any."""
    try:
        with (
            zipfile.ZipFile(io.BytesIO(data)) as archive,
            warnings.catch_warnings(action="ignore"),  # About styles, which are not read.
        ):
            _require_small(archive)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            pages = [page for page in book.worksheets if page.sheet_state == "visible"]
            grid.require_room(sum(_table_rows(archive, page) for page in pages))
            found = [grid.limited(_rows(page, len(pages))) for page in pages]
    except Refused:
        raise
    except Exception:  # A damaged file can fail anywhere in zipfile, the XML parser or openpyxl.
        raise Refused(
            "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from None
    return [rows for rows in found if rows]


def _require_small(archive: zipfile.ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > UNPACKED_BYTES:
        raise Refused(f"The workbook unpacks to over {UNPACKED_BYTES // 2**20} MB, the limit.")


def _table_rows(archive: zipfile.ZipFile, page: Any) -> int:
    """Counted in the raw XML, which takes no time. Parsing them all would take seconds."""
    rows = archive.read(page._worksheet_path).split(b"</row>")
    filled = sum(bool(_VALUE.search(row)) for row in rows)
    top = list(islice((row for row in _rows(page, 1) if row.filled), grid.TOP))
    return max(filled - grid.TOP, rows_under_header(top, filled))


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
