"""A pasted sheet as plain lines, with its quotes and its signature marked."""

import csv
import re
from itertools import pairwise

from wasteland.rules.refusal import Refused

from . import grid, labels, markup
from .flattening import flattened
from .lines import Line

CHARACTERS = 100_000
_PIECE = re.compile(r".{1,480}$|.{100,479}[.!?] |.{100,479}[,;|\t]|.{100,479} |.{480}")
"""A long line is read in pieces, which end with a sentence if they can."""

_QUOTE = re.compile(r"[\[<](/?)(?:block)?quote\b([^\[\]<>\n]{0,200})[\]>]", re.IGNORECASE)
_SIGNATURE = re.compile(r"_{5,}|--|-{8,}|(?:last edited|sent from my)\b.*", re.IGNORECASE)
_SIGNATURE_LINES = 4
_RULE = re.compile(r"[\s|:+=]*-[\s|:+=-]*")
_WRAPS_AFTER = 50
_LAST_LABEL = re.compile(
    rf"(?:(?<=[,.] )|(?<= and )|(?<= are )|(?<= has ))"
    rf"({labels.any_of(labels.ATTRIBUTES | labels.SKILLS | labels.NUMBERS)})$",
    re.IGNORECASE,
)


def lines_of(text: str) -> list[Line]:
    if len(text) > CHARACTERS:
        raise Refused(
            f"No header row was found, and a sheet has at most {CHARACTERS:,} characters. "
            "A table needs a Name column."
        )
    sources = [line.strip() for line in text.split("\n")]
    asides = _quotes(sources) | _signature(sources)
    separator = grid.separator_of(text)
    lines = []
    for number, source in markup.numbered_lines(markup.without_braces(markup.without_tags(text))):
        if "|" in source and _RULE.fullmatch(source):
            continue
        for piece in _PIECE.findall(_tabbed(source, separator)) or [""]:
            plain = markup.plain(piece)
            lines.append(Line(number, plain if plain.strip() else "", asides.get(number, "")))
    return list(flattened(_unwrapped(lines)))


def _unwrapped(lines: list[Line]) -> list[Line]:
    """A paragraph's line may break between a label and its number."""
    for at, (line, below) in enumerate(pairwise(lines)):
        is_prose = len(line.text) > _WRAPS_AFTER and not re.search(r"\t|  ", line.text)
        if is_prose and (last := _LAST_LABEL.search(line.text)) and below.text[:1].isdecimal():
            lines[at] = lines[at]._replace(text=lines[at].text.removesuffix(last[1]))
            lines[at + 1] = below._replace(text=f"{last[1]} {below.text}")
    return lines


def _quotes(sources: list[str]) -> dict[int, str]:
    asides, opened = {}, list[str]()
    for number, source in enumerate(sources, 1):
        kind = opened[0] if opened else ""
        for closing, author in _QUOTE.findall(source):
            if closing:
                del opened[-1:]
            else:
                opened.append("reply" if author else "quote")
                kind = opened[0]
        if kind or source.startswith(">"):
            asides[number] = kind or "quote"
    return asides


def _signature(sources: list[str]) -> dict[int, str]:
    filled = [number for number, source in enumerate(sources, 1) if source]
    for number in filled[-_SIGNATURE_LINES - 1 :]:
        if _SIGNATURE.fullmatch(sources[number - 1]):
            return dict.fromkeys(range(number, len(sources) + 1), "signature")
    return {}


def _tabbed(line: str, separator: str) -> str:
    """Cells of Markdown, or of a sheet saved as CSV, as a spreadsheet would paste them."""
    if line.strip().startswith(("|", "│", "║")):
        return "\t".join(cell.strip() for cell in re.split("[|│║]", line.strip())[1:])
    is_csv = separator in ",;" and f"{separator} " not in line.partition('"')[0]
    if separator in line and (is_csv or (separator == "\t" and line.startswith('"'))):
        return "\t".join(next(csv.reader([line.replace("\r", "")], delimiter=separator)))
    return line
