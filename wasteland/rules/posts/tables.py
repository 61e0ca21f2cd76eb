"""Tables and ledgers, where only its place says that a number is a cost."""

import re

from .verbs import PHRASES

_CELL = re.compile(r"\t|\[/t[dh]\]", re.I)
_ROW_END = re.compile(r"\[/tr\]", re.I)
_LAST_CELL = re.compile(r"\| ?(\d{1,2})[ |]{0,4}$", re.M)
_HEADER = re.compile(
    r"^(?:[ |#:-]|actions?|targets?|weapons?|costs?|ap|notes?){4,80}$", re.I | re.M
)
_DEBIT = re.compile(r"^ ?-(\d) (?=([a-z]+))", re.I | re.M)


def with_bars(text: str) -> str:
    """Every kind of table as one row a line, with a bar between its cells."""
    return _ROW_END.sub("\n", _CELL.sub(" | ", text))


def with_costs(text: str) -> str:
    """`Reload | 2` and `-2 reload` become `Reload (2)` and `(2) reload`."""
    if "|" in text:
        text = _HEADER.sub(lambda it: "" if "|" in it[0] else it[0], text)
        text = _LAST_CELL.sub(r"(\1)", text)
    return _DEBIT.sub(_debit, text)


def _debit(line: re.Match[str]) -> str:
    """`-2 shots` is a bullet and a count."""
    word = line[2].lower()
    return f"({line[1]}) " if word in PHRASES and not word.endswith("s") else line[0]
