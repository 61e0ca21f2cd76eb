"""Carrying exact text through a spreadsheet.

Reading a cell tidies it. Text that tidying would change, or that a spreadsheet would run as a
formula, is written after an apostrophe. Control characters are spelt as Excel spells them.
"""

import codecs
import re
from collections.abc import Callable

Tidy = Callable[[str], str]
FORMULA_STARTS = ("=", "+", "-", "@")

_BLANKS = {"", "-", "--", "---", "–", "—", "n/a", "na", "n.a.", "#n/a", "none", "null", "nan"}
_UNWRITABLE = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4})")
_SPELT = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _BLANKS


def read(cell: str, tidy: Tidy) -> str:
    if cell.startswith("'") and _needs_guard(cell[1:], tidy):
        return cell[1:]
    return tidy(cell)


def write(text: str, tidy: Tidy) -> str:
    return f"'{text}" if is_blank(text) or read(text, tidy) != text else text


def _needs_guard(text: str, tidy: Tidy) -> bool:
    core = text.lstrip("'")
    return is_blank(core) or core.startswith(FORMULA_STARTS) or tidy(core) != core


def spell_controls(text: str) -> str:
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def restore_controls(text: str) -> str:
    return _SPELT.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


def spell_quoted_returns(data: bytes) -> bytes:
    """Browsers end a note's lines in CRLF. In a CSV whose rows end in LF, the CR is the note's."""
    if not data.startswith(codecs.BOM_UTF8) or b"\r" in data.partition(b"\n")[0]:
        return data
    return re.sub(rb'"[^"]*"', lambda found: found[0].replace(b"\r", b"_x000D_"), data)
