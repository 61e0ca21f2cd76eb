"""The way in: tells a sheet from a table, and reads it. Nothing here raises or saves."""

from wasteland.rules.refusal import Refused
from wasteland.textfiles import decode, require_size

from . import grid, literal
from .grid import Row
from .reading import Reading
from .shape import as_table
from .sheet import read_sheet
from .table import read_table
from .workbook import worksheets_of

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_bytes(data: bytes) -> Reading:
    try:
        require_size(data)
        if data.startswith(_OLD_EXCEL):
            raise Refused("This is an xls file, or has a password. Save it as plain xlsx or CSV.")
        if data.startswith((b"%PDF-", b"{\\rtf")):
            raise Refused("This is a PDF or RTF document. Copy its text, and paste that.")
        if data.startswith(b"PK\x03\x04"):
            return _read_workbook(worksheets_of(data))
        return _read(decode(literal.spell_quoted_returns(data)))
    except Refused as refusal:
        return Reading(problems=[str(refusal)])


def read_text(text: str) -> Reading:
    return read_bytes(text.encode(errors="replace"))


def _read(text: str) -> Reading:
    if not text.strip():
        raise Refused("There is nothing to read: it is empty.")
    table = as_table(grid.rows_of(text))
    return read_table([table]) if table else read_sheet(text)


def _read_workbook(pages: list[list[Row]]) -> Reading:
    tables = [as_table(rows) for rows in pages]
    if any(tables):
        return read_table([table or rows for table, rows in zip(tables, pages, strict=True)])
    lines = ("\t".join(row.cells) for rows in pages for row in rows)
    return _read("\n".join(lines))
