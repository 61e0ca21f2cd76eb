"""BBCode, HTML, Markdown and decoration, taken off. Every line keeps its number."""

import html
import re
import unicodedata

_TAGS = (
    "b|i|u|s|p|a|h[1-6]?|hr|br|em|strong|span|div|font|color|colour|size|center|centre|left|right|"
    "align|justify|indent|list|ul|ol|li|dl|dt|dd|code|pre|tt|url|spoiler|hide|details|summary|sup|"
    "sub|small|big|highlight|table|thead|tbody|tr|td|th|quote|blockquote|img|html|body|head|meta|"
    r"box|glow|shadow|section|caption|col|colgroup|\*"
)
_TAG = re.compile(
    rf"\[(/?)({_TAGS})(?:=[^\[\]\n]{{0,200}}| \w+=[^\[\]\n]{{0,200}})?\]"
    rf"|<(/?)({_TAGS})(?:[ /][^<>\n]{{0,500}})?>",
    re.IGNORECASE,
)
_DISCARDED = re.compile(
    r"~~[^~\n]{1,200}~~(?!~)|\[(s|strike|img)\][^\[\n]{0,300}\[/\1\]"
    r"|<(s|del|strike)>[^<\n]{0,300}</\2>|<a?:\w{1,40}:\d{1,24}>|(?<![\w:]):[a-z_]{3,30}:(?![\w:])",
    re.IGNORECASE,
)
_BANNER = re.compile(r"(?<!~)~~(?!~)([^~\n\d]{1,60})~~(?=[ \t]{0,9}$)", re.MULTILINE)
_INITIAL = re.compile(
    r"[\[(]([special])[\])](?=trength|erception|ndurance|harisma|ntelligence|gility|uck\b)",
    re.IGNORECASE,
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{1,80}\|)?([^\[\]|\n]{1,80})\]\]")
_CELLS = {"td", "th"}
_BREAKS = {"br", "p", "div", "li", "tr", "table", "*", "dt", "summary", "h1", "h2", "h3", "h4"}
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(https?://[^()\s]{1,500}\)")
_STRUCK = re.compile(r"(?<!~)~~[^~\n]{1,200}~~ (?=\w)")
_EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<!\w)_|_(?!\w)|(?<![\w*])\*|\*(?![\w*])")
_MARKS = frozenset("*_`~[")
_PIPS = re.compile(r"([●★■█▰⬤◆]{1,30})[○☆□░▱◇]{0,30}(?=[ \]]{0,3}$)")
_BAR = re.compile(
    r"\[[#=|*/+][#=|*/+. _-]{2,30}\](?= {0,3}\(?\d)|(?<= )#[#._-]{4,30}(?= {1,3}\(?\d)"
)
_DOTTED = re.compile(r"(?<![\w.])(?:H\.P|D\.T|A\.P|M\.E\.W)\b\.?", re.IGNORECASE)
_OF_WEAPON = re.compile(
    r"^weapon (?=(?:ap|ap cost|damage|dmg|skill|type|range) ?[:=])", re.IGNORECASE
)
_LEADING = re.compile(
    r"^(?:[ >#•·◦‣~=+*–—-]"
    r"|(?:\d{1,2}|[a-j]|[ivx]{2,4})[.)] (?=[\"“]?[^\W\d]{2}|\.\d|\d{1,2}mm))+"
)
_ARROWS = str.maketrans(dict.fromkeys("→⇒➡➔➜⟶", "->") | dict.fromkeys("│┃║•·", "|") | {"−": "-"})
_POINTER = re.compile(r" ?::+|(?<=[^\W\d]) ?(?:[-=]>|>>|»|~(?= ))")
_TICK_OR_NUMBER = re.compile(r"^ {0,9}(?:[-*] )?(?:[\[(][ xX✓*]?[\])]|#\d{1,2}[:.]?) ")
_BOXED_NUMBER = re.compile(r"^[\[(] ?(\d{1,3}) ?[\])] ")
_BRACKETS = str.maketrans("【〔〖⟦{】〕〗⟧}", "((((()))))")
_TEMPLATE_HINT = re.compile(
    r" ?[(\[](?:[01] ?(?:-|–|to) ?100?|(?:out of|max\.?|pick|choose) \d{1,3})[)\]](?= ?(?:[:=]|$))",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"^what(?: is|['’]s| are) (?:your|their|his|her|the) (?:\w{2,9}['’]s )?([a-z ]{2,20})\?",
    re.IGNORECASE,
)

BREAK = "\x1e"
"""Where a tag starts a new line within one line of the source."""


def without_tags(text: str) -> str:
    """A table's row becomes one line, with a tab after each cell."""
    text = _DISCARDED.sub("", _BANNER.sub(r"\1", text.replace(BREAK, " ")))
    text = _WIKI_LINK.sub(r"\1", _INITIAL.sub(r"\1", text))
    closed = {tag.lower() for tag in re.findall(r"[\[<]/(\w{1,12})[\]>]", text)}
    pieces, end, in_row, held = [], 0, False, 0
    for tag in _TAG.finditer(text):
        name, closing = (tag[2] or tag[4]).lower(), bool(tag[1] or tag[3])
        # `[S]` and `[DT]` are labels unless something closes them.
        if tag[2] and name in ("s", "p", "i", "a", "dt") and name not in closed:
            continue
        between, end = text[end : tag.start()], tag.end()
        if in_row:
            held += between.count("\n")
            between = re.sub(r"\s+", " ", between)
        pieces.append(between)
        if name in ("tr", "table"):
            pieces.append(BREAK + f"\n{BREAK}" * held)
            in_row, held = name == "tr" and not closing, 0
        elif name in _CELLS:
            pieces.append("\t" if closing else "")
        elif name in _BREAKS:
            pieces.append(" " if in_row else BREAK)
        elif name in ("spoiler", "hide") and "=" in tag[0]:
            pieces.append(BREAK + tag[0].partition("=")[2].strip("\"']") + BREAK)
    pieces.append(text[end:])
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), "".join(pieces))


def without_braces(text: str) -> str:
    """JSON as `label: value`, with each object on a line of its own."""
    if not re.match(r'\s{0,20}\{\s{0,20}"', text):
        return text
    return re.sub(r"[{}\[\]]", BREAK, text.replace('"', ""))


def without_wiki_walls(text: str) -> str:
    """A wiki's table as Markdown's."""
    if not text.lstrip().startswith("{|"):
        return text
    return re.sub(r"(?m)!!|\|\||^!", "|", _WIKI_LINK.sub(r"\1", text))


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines of text that has been through `without_tags`. A line of tags alone is dropped."""
    return [
        (number, part)
        for number, line in enumerate(text.split("\n"), 1)
        for part in line.split(BREAK)
        if part.strip() or BREAK not in line
    ]


def without_emphasis(text: str) -> str:
    if _MARKS.isdisjoint(text):  # As for nearly every cell of a long table.
        return text
    return _EMPHASIS.sub("", _LINK.sub(r"\1", _STRUCK.sub("", text)))


def plain(line: str) -> str:
    """A sheet's line without its decoration. Leaders and wide gaps become two spaces."""
    line = unicodedata.normalize("NFKC", without_emphasis(_BAR.sub("", line))).translate(_ARROWS)
    line = _TICK_OR_NUMBER.sub("", line.translate(_BRACKETS))
    if not re.search(r"\d", line):
        line = _PIPS.sub(lambda pips: f" {len(pips[1])}", line)
    line = "".join(each for each in line if not _is_decoration(each))
    line = re.sub(r"\.{2,}|[-=~]{3,}(?!>)", "  ", line)
    line = _LEADING.sub("", re.sub(" {3,}", "  ", line)).rstrip(" ~=#<«")
    line = _BOXED_NUMBER.sub(r"\1 ", _OF_WEAPON.sub("", line))
    line = _DOTTED.sub(lambda letters: letters[0].replace(".", ""), line)
    return _QUESTION.sub(r"\1:", _POINTER.sub(":", _TEMPLATE_HINT.sub("", line)))


def _is_decoration(character: str) -> bool:
    if character.isascii():
        return False
    return character in "\ufe0e\ufe0f" or unicodedata.category(character) in ("So", "Cf", "Sk")
