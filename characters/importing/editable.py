"""An upload as text, so that it can be corrected on the page."""

import csv
import io
import re
from zipfile import is_zipfile

from wasteland.rules.refusal import Refused
from wasteland.textfiles import decode

from . import literal
from .grid import Row
from .read import read_bytes
from .workbook import worksheets_of


def text_of(data: bytes) -> str:
    if is_zipfile(io.BytesIO(data)):
        return "\n".join(map(_tabbed, worksheets_of(data)))
    try:
        return decode(literal.spell_quoted_returns(data))
    except Refused:
        # The reader knows more about what else this might be.
        raise Refused(" ".join(read_bytes(data).problems)) from None


def _tabbed(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    last = 0
    for row in rows:
        number = int(re.findall(r"\d+", row.place)[0])
        text.write("\n" * (number - last - 1))  # Blank rows count, as in the spreadsheet.
        writer.writerow(literal.spell_controls(cell).replace("\r", "_x000D_") for cell in row.cells)
        last = number
    return text.getvalue()
