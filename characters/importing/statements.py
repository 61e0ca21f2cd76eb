"""The labelled numbers in one line: `STR = 4 | PER = 7`, `7 strength`, `Luck: 5 +2 = 7`."""

import re
from typing import NamedTuple

from wasteland.rules import attributes

from . import labels, literal
from .figures import in_figures

_PLACES = labels.any_of(labels.LOCATIONS)
_FIELDS = labels.ATTRIBUTES | labels.INITIALS | labels.SKILLS | labels.NUMBERS
_QUALIFIERS = "next|current|cur|temp|min|minimum|req|required|requires|bonus|base|rad|radiation"
_LABEL = re.compile(
    rf"(?<![^\W\d])(?<!['’])(?:(?:per|each|every) (?:level|lvl)"
    rf"|(?P<place>{_PLACES})(?:\)?[ :|–—-]{{1,3}}(?:dt|armou?r))?"
    rf"|dt \(?(?P<at>{_PLACES})\)?"
    rf"|(?P<label>{labels.any_of(_FIELDS)})|(?:{_QUALIFIERS})\.? [a-z]{{2,12}}(?: points)?)"
    r"(?![^\W\d]|['’](?!s \d))",
    re.IGNORECASE,
)
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d{1,9})(?:\.\d{1,3})?(?!\d|d\d|mm|th\b|\.\d)"
_FILLER = (
    "(?:is|at|of) an? [a-z]{3,12}(?<!level)(?= \\d)|at|of|is|are|an?|skill|rank|score|stat|"
    "only|just|about|now|currently|still|set to|sits|sitting|stands|should be|would be|will be|"
    "comes (?:out )?to|works out to|maxed(?: out)?"
)
_AFTER = re.compile(
    r"(?:['’]s)?\.?[\])]?"
    r"(?: ?[(\[](?P<note>[^\d()\[\]]{1,20}|[^()\[\]:=]{1,30}(?=[)\]] ?[:=]))[)\]])?"
    rf"(?P<gap>(?:[\s:=~|(\[—–>]|-(?!\d)|(?<=\w)-|,(?= \d\d?(?:;|\.?$))"
    rf"|\b(?:{_FILLER})\b){{0,12}})"
    rf"(?P<number>(?:(?<=[:=] )-|(?<=[:=\t])-|(?P<plus>\+))?{_NUMBER})",
    re.IGNORECASE,
)
_BEFORE = re.compile(
    r"(?<![\w+./-])(\d{1,7}(?:,\d{3})?)(?:%|st|nd|rd|th)?"
    r"(?: (?:points? )?(?:in|into|for) |(?:(?<=^\d)|(?<=^\d\d)) [–—-] | ?)$",
    re.IGNORECASE,
)
_PLAIN_WORD = re.compile(
    r"(?:in|[aAiI]) (?:[^\W\d]{2}|\d+ (?:in|for) |\d+[ -](?:year|f[oe][oe]t|day))"
)
"""An initial that is here an English word: `a 6 in Strength`."""
_GOVERNING = re.compile(
    rf"[\s|–—-]{{1,4}}(?:[/+ ]{{0,3}}(?:{labels.any_of(labels.ATTRIBUTES)})\b){{1,2}}"
    r"(?=\t|  | [|–—-])",
    re.IGNORECASE,
)
_RESULT = re.compile(r"(?:[^=,;|:\t]{0,60}?[+-][^=,;|:\t]{0,60}= ?)(\d{1,7})|%? ?[-=]?> ?(\d{1,7})")
_OUT_OF = re.compile(rf" ?(?:/|out of|of) ?({_NUMBER})")
_SUM = re.compile(r"(?: ?\+ ?\d{1,4}| ?-\d{1,4}){1,6}(?![\w])")
_REMARK = re.compile(r"%? ?[(\[][^()\[\]]{0,80}[)\]]")
_BOXED_INITIAL = re.compile(r" ?[(\[][SPECIAL][)\]][ :=]{0,2}\d")
_MORE_NUMBERS = re.compile(r"(?:(?:\t+|  )[+-]?\d{1,4}(?=\t|  |$))+")
_OPENS_FIELD = re.compile(r"(?:^|[^\w\s'’]|\d|\s\s|\t) ?$")
_COVERS = re.compile(rf" (?:\(({_PLACES})\)|on (?:the |her |his )?({_PLACES})\b)", re.IGNORECASE)
_MEASURE = re.compile(r" ?(?:ft|feet|yards|miles|lbs|caps|(?:hour|day|week|month|time)s)\b")
_NOUN = re.compile(r" (?:of |[a-z]{4})")
"""After a level, as in `Level 2 spells`, it may be the level of something else."""
_CLOSES_FIELD = re.compile(r"$|,| ?[|/]")
_ASSIGNED = re.compile(r"(?: ?[:=] ?|\t+| [–—-] |  )([^\t|]{1,40})")


class Statement(NamedTuple):
    field: str
    """A record's field, an attribute, a skill, or a hit location for its DT."""
    value: str
    is_firm: bool
    """Set out as a field, and not mentioned in a sentence."""
    is_initial: bool = False
    doubt: str = ""
    """The text that the value was chosen from, if it could be read another way."""
    starts_line: bool = False
    label: str = ""


def statements_in(text: str) -> list[Statement]:
    text = in_figures(text)
    found = [each for each in _LABEL.finditer(text) if not _PLAIN_WORD.match(text, each.start())]
    statements, used = [], 0
    for at, label in enumerate(found):
        if label.start() < used:
            continue
        word = labels.key(label["label"] or "")
        field = _FIELDS.get(word) or labels.key(label["place"] or label["at"] or "")
        is_firm = bool(_OPENS_FIELD.search(text[max(label.start() - 3, 0) : label.start()]))
        governed = _GOVERNING.match(text, label.end()) if word in labels.SKILLS else None
        after = _AFTER.match(text, (governed or label).end())
        if after and after["plus"] and field != "initiative_modifier":
            continue
        if after and not after["gap"].strip() and _MEASURE.match(text, after.end()):
            continue
        before = _BEFORE.search(text, max(used, label.start() - 24), label.start())
        is_initial = word in labels.INITIALS
        if before and _numbers_lead(text, found[at : at + 30]):
            is_firm = not before.start() and bool(_CLOSES_FIELD.match(text, label.end()))
            statement, used = Statement(field, before[1], is_firm, is_initial), label.end()
        elif after:
            value, used, is_sure = _value(field, text, after)
            doubt = "" if is_sure else text[after.start("number") : used].strip()
            is_firm = is_firm or (":" in after["gap"] and field in attributes.ATTRIBUTES)
            if field == "level" and not after["gap"].strip() and _NOUN.match(text, used):
                is_firm = False
            if field == "dt" and (covered := _COVERS.match(text, after.end())):
                field, used = labels.key(covered[1] or covered[2]), covered.end()
            statement = Statement(field, value, is_firm, is_initial, doubt)
            if (is_initial and not is_firm) or labels.key(after["note"] or "") == "current":
                continue
        elif is_firm and (bad := _unreadable(field, text, label.end())):
            statement = Statement(field, bad, True, is_initial)
        else:
            continue
        if field:
            statements.append(statement._replace(starts_line=label.start() < 2, label=word))
    return statements


def _numbers_lead(text: str, run: list[re.Match[str]]) -> bool:
    """In `7 strength 4 luck` they do: the run ends on a label with no number after it."""
    for label, following in zip(run, [*run[1:], None], strict=True):
        after = _AFTER.match(text, label.end())
        if not after or "|" in after["gap"] or after["gap"].strip() == "(":
            return not text.startswith((":", "="), label.end())
        if after["gap"].strip() or not following or text[after.end() : following.start()].strip():
            return False
    return False


def _value(field: str, text: str, after: re.Match[str]) -> tuple[str, int, bool]:
    """The value, where its text ends, and whether that is the only way to read it."""
    value, end = after["number"], after.end()
    if (result := _RESULT.match(text, end)) and not _has_label(result[0]):
        while further := _RESULT.match(text, result.end()):
            if _has_label(further[0]):
                break
            result = further
        return result[1] or result[2], result.end(), bool(result[1])
    if whole := _OUT_OF.match(text, end):
        if field == "hp":
            return whole[1], whole.end(), True
        if not _LABEL.match(text[whole.end() :].lstrip()):
            return value, whole.end(), whole[1] in ("10", "100")
    if value.isdecimal() and (terms := _SUM.match(text, end)):
        total = int(value) + sum(map(int, re.findall(r"[+-]\d+", terms[0].replace(" ", ""))))
        return str(total), terms.end(), False
    if (remark := _REMARK.match(text, end)) and not _BOXED_INITIAL.match(text, end):
        if stated := re.search(r"(?:max\w*|total):? (\d+)|(\d+) (?:max|total)", remark[0].lower()):
            return stated[1] or stated[2], remark.end(), False
        if field in labels.LOCATIONS or not re.search(_PLACES, remark[0].lower()):
            if extra := _SUM.match(text, remark.end()):
                return value, extra.end(), False
            return value, remark.end(), not re.search(r"^\W*\d", remark[0])
    if more := _MORE_NUMBERS.match(text, end):
        *parts, last = [value, *more[0].split()]
        adds_up = value.isdecimal() and len(parts) > 1 and sum(map(int, parts)) == int(last)
        return last if adds_up else value, more.end(), adds_up
    return value, end, True


def _has_label(text: str) -> bool:
    """`- PER = 7` is the next field, and no part of a sum."""
    terms = text.rpartition("=")[0].strip()
    last = re.split(r"[^\w]+", terms)[-1]
    is_term = terms.removesuffix(last).rstrip().endswith(("*", "x", "×", "+"))
    return bool(_LABEL.fullmatch(last)) and not is_term


def _unreadable(field: str, text: str, end: int) -> str:
    """What stands where a number must: `Agility: lots`."""
    if field not in (*attributes.ATTRIBUTES, "level", "hp"):
        return ""
    value = _ASSIGNED.match(text, end)
    if not value or literal.is_blank(value[1]) or _LABEL.match(value[1]):
        return ""
    return value[1].strip()
