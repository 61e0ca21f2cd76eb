"""Tables and ledgers, where only its place says that a number is a cost."""

import re

from .verbs import PHRASES
from .vocabulary import SUPPLIES

_CELL = re.compile(r"\t|\[/t[dh]\]", re.I)
_ROW_END = re.compile(r"\[/tr\]", re.I)
_LAST_CELL = re.compile(r"\| ?(\d{1,2})[ |]{0,4}$", re.M)
_HEADER = re.compile(
    r"^(?:[ |#:-]|actions?|targets?|weapons?|costs?|ap|notes?){4,80}$", re.I | re.M
)
_DEBIT = re.compile(r"^ ?-(\d) (?=([a-z]+))", re.I | re.M)
_POINTS = re.compile(
    r"^\W{0,3}ap ?#?(\d\d?)(?: ?(?:[-–&+,]|and|to) ?(\d\d?))?\W{0,2}(?:[:)]|[-–—] )", re.I | re.M
)
_FIELD = re.compile(
    r"(?:^•? ?|[|;,.(] ?)(?:(?P<fallback>(?:fallback|backup|secondary|alt(?:ernate)?)(?: target)?)"
    r"|(?P<target>(?:primary )?target)|(?P<weapon>weapon)"
    r"|(?P<count>(?:number of |# ?of )?(?:shots|attacks|swings|stabs|strikes))"
    r"|(?P<action>action(?=: ?(?:attack|shoot|fire)\W*$)))"
    r": ?(?P<value>[^\n|;,:()]{1,40}?)(?:\)|(?= ?(?:$|[|;,(]|\.(?!\d))))",
    re.I | re.M,
)
_LEADING = re.compile(r"^ ?(?:\[(\d)\]|(\d) ?[-–—:] )", re.M)
_RUN_IN = re.compile(r"(?:^ ?#(\d)[.:]?|(?<!\S)\(?(\d)\)) (?=[a-z])", re.I | re.M)
_TRAILING = re.compile(
    r"^([•\s]{0,2}([a-z]{1,20})\b[^\n]{0,80}?) ?(?:[:=–—]| -) ?(\d) ?$", re.I | re.M
)
_SUMMED = re.compile(r"\((\d(?: ?\+ ?\d){1,6})\)")
_TALLY = re.compile(r"[(\[](\d\d?/\d\d?)[)\]]")
BULLET = "•"


def with_bars(text: str) -> str:
    """Every kind of table as one row a line, with a bar between its cells."""
    return _ROW_END.sub("\n", _CELL.sub(" | ", text))


def with_costs(text: str) -> str:
    """`Reload | 2` and `-2 reload` become `Reload (2)` and `(2) reload`."""
    if "|" in text:
        text = _HEADER.sub(lambda it: "" if "|" in it[0] else it[0], text)
        text = _LAST_CELL.sub(r"(\1)", text)
    text = _SUMMED.sub(lambda it: f"({sum(map(int, it[1].split('+')))})", text)
    text = _TRAILING.sub(_priced, _TALLY.sub(r"(AP \1)", _with_numbers_told(text)))
    return _DEBIT.sub(_debit, _with_points_counted(text))


def with_orders(text: str) -> str:
    """A form with a target, and a weapon or a count, as the one attack that it spells out."""
    fields = list(_FIELD.finditer(text)) if ":" in text else []
    names = [next(name for name, it in each.groupdict().items() if it) for each in fields]
    form = dict(zip(names, (it["value"] for it in fields), strict=True))
    is_whole = "target" in form and form.keys() & {"weapon", "count"}
    if not is_whole or len(form) < len(fields):
        return text
    between = _FIELD.sub("", text[fields[0].start() : fields[-1].end()])
    if any(map(str.isalpha, between)):
        return text
    parts = {"target": "Attack ", "weapon": " with ", "count": " x", "fallback": ", fallback: "}
    order = "".join(lead + form[name] for name, lead in parts.items() if name in form)
    return f"{text[: fields[0].start()]}\n{order}{text[fields[-1].end() :]}"


def _with_numbers_told(text: str) -> str:
    """Lines that open with 1, 2, 3 are numbered. Any other run of digits is their costs."""
    if _counts_up(_RUN_IN, text, least=2 if "(1)" not in text else 3):
        text = _RUN_IN.sub(f"\n{BULLET}", text)
    if _counts_up(_LEADING, text, least=3):
        return _LEADING.sub(BULLET, text)
    return _LEADING.sub(lambda it: f"[{it[1] or it[2]}] ", text)


def _counts_up(marker: re.Pattern[str], text: str, *, least: int) -> bool:
    numbers = "".join(map("".join, marker.findall(text)))
    return len(numbers) >= least and "123456789".startswith(numbers)


def _priced(line: re.Match[str]) -> str:
    """`Shoot Grapeshot: 3` is a cost, and `Shots: 3` a count."""
    word = line[2].lower()
    is_order = (
        (word in PHRASES or word in SUPPLIES) and not word.endswith("s") and "." not in line[1]
    )
    return (
        f"{line[1]} ({line[3]})"
        if is_order and not line[1].lower().endswith(("ap", ")", "]"))
        else line[0]
    )


def _with_points_counted(text: str) -> str:
    """`AP 1: …`, `AP 2-3: …` say which points go where, and so how many."""
    spans = [range(int(first), int(last or first) + 1) for first, last in _POINTS.findall(text)]
    points = [point for span in spans for point in span]
    if len(spans) < 2 or points != list(range(1, len(points) + 1)):
        return text
    costs = map(len, spans)
    return _POINTS.sub(lambda _: f"{next(costs)} AP:", text)


def _debit(line: re.Match[str]) -> str:
    """`-2 shots` is a bullet and a count."""
    word = line[2].lower()
    return f"({line[1]}) " if word in PHRASES and not word.endswith("s") else line[0]
