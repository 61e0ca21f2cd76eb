"""Cutting plain text into words, marks, counts and costs."""

import re
from functools import cache
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from .distances import DISTANCE, OPENING, feet
from .inflection import slips
from .vocabulary import AMOUNTS, MEASURES, NUMBERS, TIMES, words

Tag = Literal[
    "word", "stop", "pause", "open", "close", "bullet", "number", "times", "range", "cost",
    "verb", "who", "gear", "lacking",
]  # fmt: skip


class Token(Struct, eq=False, gc=False):
    word: str
    start: int
    end: int
    tag: Tag = "word"
    sense: str = ""
    """What a verb means, what a cost counts, which kind of gear, or that a name is plural."""
    number: int = 0
    choices: tuple[str, ...] = ()
    """The combatants' ids or the gear's names that it may stand for."""


BOTH = "both actions"
_N = rf"(?:\d{{1,4}}|{'|'.join(NUMBERS)})"
_AP = r"(?:aps?\b|a\.p\b\.?|action[ -]?(?:points?|pts?)\b|(?:points?|pts?)\b(?![ -]blank))"
_OUT_OF = rf"(?: ?/ ?| of (?:my |his |her )?| out of ){_N}"
# Most words can open no cost, so they are taken first and spared the rest of the pattern.
_SCAN = rf"""
      (?P<plain>(?!{OPENING}|both|a[pc.l]|cost|total|free|re[sm]|every
        |(?:the|my|his|her|their)\ re)[a-z]+\b(?!'t))
    | (?P<rest>\b(?:all|(?:the\ )?(?:rest|remainder)|every\ (?:last|point)|(?=(?:\w+\ )?remaining))
        \ ?(?:of\ )?(?:(?:my|his|her|their|the)\ )?(?:remaining\ )?{_AP}
        (?!(?:\ remaining)?\ ?[:=]?\ ?\d))
    | (?P<both>both\ (?:of\ )?(?:(?:my|his|her|their)\ )?UNIT)
    | (?P<cost>(?<!\w)(?:(?P<n>{_N})(?P<of>{_OUT_OF})?(?:\ more|\ extra)?[ -]?UNIT
        | (?:{_AP}(?:\ (?:cost|used|spent|total|left|remaining))?|total(?:\ cost)?|costs?)
          \ ?[:=]?\ ?(?P<m>\d{{1,4}})(?P<out>{_OUT_OF})?(?:\ ?UNIT|\b)
        | free\ action\b) | (?<=[(\[{{])(?:(?P<bare>\d{{1,2}})|free)(?=[)\]}}]))
    | (?P<range>{DISTANCE})
    | (?P<word>\d{{1,3}}(?:\.\d{{1,2}})?\ ?mm\b | (?<![\w.])\.\d{{2,3}} | \d{{1,2}}(?:st|nd|rd|th)\b
        | \d{{1,9}} | [^\W\d_]+(?:'t\b)? | '(?:s|ll|m|d|ve|re)\b | [&+/×])
    | (?P<stop>[\n.!?;]) | (?P<pause>[-=]+>|[,:>|=→—–]|(?<!\w)-|-(?!\w))
    | (?P<open>[(\[{{]) | (?P<close>[)\]}}]) | (?P<bullet>•)
"""
_MARKS: dict[str | None, Tag] = {
    "stop": "stop", "pause": "pause", "open": "open", "close": "close", "bullet": "bullet",
}  # fmt: skip
_RESPELT = {
    slip: word
    for word in (
        "twice",
        "thrice",
        "three",
        "times",
        "again",
        "shots",
        "rounds",
        "second",
        "potion",
    )
    for slip in slips(word)
} | {"twise": "twice", "relode": "reload", "realod": "reload"}
"""A count that went unseen for a typo would be dropped with no question."""
_RESPELT |= {"knives": "knife", "themself": "himself"}
_COUNTING = frozenset(TIMES | AMOUNTS | _RESPELT)
_PRICING = words("for spend spends costs costing")
_LABELS = words("action attack round turn step shot")
_BETWEEN = words(": = - – — → -> over me him her us with")
_APIECE = words("shot pop piece time stab swing attack hit go")
_ROLES = {
    "each": words("each apiece per ea x"),
    "left": words("left remaining remain remains spare unspent unused leftover leaving leaves")
    | words("ending final wasted lost")
    | words("keep keeps keeping save saves saving saved bank banks banking banked reserve"),
    "total": words("total sum altogether overall"),
    "budget": words("have has had got available budget"),
}


def scan(text: str, unit: str = "AP") -> list[Token]:
    """`unit` is what the system counts costs in."""
    tokens = [_token(match) for match in _pattern(unit).finditer(text)]
    priced = False
    for place, token in enumerate(tokens):
        if token.tag == "cost" and token.sense != "rest":
            token.sense = _role(tokens, place) or token.sense
            priced = True
            if place and tokens[place - 1].word == "another":  # It is the point that is one more.
                tokens[place - 1].word = "the"
        elif (
            token.tag == "number"
            and (priced or token.word.isdecimal())
            and _is_a_price(tokens, place)
        ):
            token.tag = "cost"
            if tokens[place - 1].word == "another":
                tokens[place - 1].word = "the"
            if place + 1 < len(tokens) and tokens[place + 1].word == "more":
                tokens[place + 1].word = "then"
        elif token.tag == "number" and priced and tokens[place - 1].word in ("leaves", "leaving"):
            token.tag, token.sense = "cost", "left"
            tokens[place - 1].tag, tokens[place - 1].word = "pause", ","
        elif token.tag == "number" and priced and _is_a_remainder(tokens, place):
            token.tag, token.sense = "cost", "left"
        elif token.word == "'s" and place and tokens[place - 1].word in ("he", "she"):
            token.word = "is"
    return tokens


def _is_a_remainder(tokens: list[Token], place: int) -> bool:
    """`5 AP used, 2 left`."""
    after = [it.word for it in tokens[place + 1 : place + 2]]
    beside = any(it.tag == "cost" for it in tokens[max(0, place - 4) : place])
    return beside and tokens[place - 1].tag != "word" and not _ROLES["left"].isdisjoint(after)


def _is_a_price(tokens: list[Token], place: int) -> bool:
    """`… and for 3 more I fire`."""
    after = [it for it in tokens[place + 1 : place + 3] if it.word != "more"][:1]
    ends = all(it.tag in ("stop", "pause") or it.word in ("i", "he", "she", "to") for it in after)
    before = [it.word for it in tokens[max(0, place - 2) : place] if it.word != "another"][-1:]
    # `two more to shoot`
    opens = tokens[place - 1].word in (",", "and") and [it.word for it in after] == ["to"]
    return (opens and tokens[place].word.isalpha()) or (ends and not _PRICING.isdisjoint(before))


def with_counts(tokens: list[Token]) -> list[Token]:
    """Join `x2`, `4x` and `three times`. Names come first: `Raider 2 x2` has only one count."""
    joined: list[Token] = []
    for token in tokens:
        if token.tag == "word" and joined and joined[-1].tag != "number":
            joined.append(token)
            continue
        last = joined[-1] if joined else None
        if last and last.tag == "number" and _is_no_count(joined, token):
            joined.pop()
            last = None
        if token.tag == "times" and _counts_up(joined, token):
            del joined[-3 if [it.word for it in joined[-3:-2]] == ["not"] else -2 :]
            joined.append(token)
        elif last and last.tag == "number" and token.word in ("x", "times", "time"):
            last.tag, last.end = "times", token.end
            if _counts_up(joined[:-1], last):
                del joined[-3:-1]
        elif last and last.word == "x" and token.tag == "number":
            last.tag, last.number, last.end = "times", token.number, token.end
        else:
            joined.append(token)
    return joined


def _counts_up(before: list[Token], times: Token) -> bool:
    """`once, twice` and `not once but twice` are two in all."""
    if len(before) < 2 or before[-1].word not in (",", "but"):
        return False
    return before[-2].word in TIMES and before[-2].number == times.number - 1


def _is_no_count(before: list[Token], after: Token) -> bool:
    """`Action 2:`, `+10` and `16 damage` count no blows."""
    lead = before[-2].word if len(before) > 1 else ""
    labels = lead in _LABELS and after.tag in ("pause", "stop") and after.word != ","
    labels |= [it.word for it in before[-3:-1]] in (["for", "round"], ["in", "round"])
    return labels or after.word in MEASURES or (lead == "+" and after.tag in ("close", "stop"))


@cache
def _pattern(unit: str) -> re.Pattern[str]:
    spaced = _SCAN.replace(_AP, _spaced(_AP)).replace(_OUT_OF, _spaced(_OUT_OF))
    units = rf"(?:{_spaced(_AP)}|{re.escape(unit)}s?\b)"
    # Without the guard, every alternative would be tried at every space.
    return re.compile(rf"(?!\ )(?:{spaced.replace('UNIT', units)})", re.I | re.X)


def _spaced(pattern: str) -> str:
    return pattern.replace(" ", r"\ ")


def _token(match: re.Match[str]) -> Token:
    word, (start, end) = match[0].lower(), match.span()
    if match.lastgroup == "plain" and word not in _COUNTING:
        return Token(word, start, end)
    if match.lastgroup == "rest":
        return Token(word, start, end, "cost", "rest")
    if match.lastgroup == "both":
        return Token(BOTH, start, end, "cost", number=2)
    if match.lastgroup in ("word", "plain"):
        word = "not" if word.endswith("n't") else "x" if word == "×" else word.replace(" ", "")
        word = _RESPELT.get(word, word)
        if word in TIMES:
            return Token(word, start, end, "times", number=TIMES[word])
        if word.isdecimal() or word in NUMBERS or word in AMOUNTS:
            return Token(word, start, end, "number", number=_value(word))
        return Token(word, start, end)
    if match.lastgroup == "cost":
        number = _value((match["n"] or match["m"] or match["bare"] or "0").casefold())
        role = "total" if match["of"] and number else "tally" if match["of"] or match["out"] else ""
        return Token(word, start, end, "cost", role, number)
    if match.lastgroup == "range":
        return Token(word, start, end, "range", number=feet(word))
    return Token(word, start, end, _MARKS[match.lastgroup])


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBERS.get(word) or AMOUNTS.get(word, 0)


def _sums_up(before: list[Token]) -> bool:
    """Whether an `=` after these adds up their costs. In `draw = 1 AP, shoot = 2 AP` none does."""
    line = list(takewhile(lambda it: it.tag != "stop", reversed(before)))
    follows_a_cost = [it.tag for it in line[:2]] == ["close", "cost"]
    is_alone = all(it.word != "=" for it in line)
    return follows_a_cost or (is_alone and any(it.tag == "cost" for it in line))


def _role(tokens: list[Token], place: int) -> str:
    """Whether a cost is for each repetition, the whole post, what is left or the budget."""
    before = [it.word for it in tokens[max(0, place - 3) : place] if it.word not in _BETWEEN][-1:]
    after = [it.word for it in tokens[place + 1 : place + 3] if it.word not in ("in", "to")][:1]
    ending = [it.word for it in tokens[place + 2 : place + 4]]
    if after and after[0] in ":-–—" and ending[1:] in ([], ["\n"], ["."]):
        after = ending[:1]
    inside = tokens[place].word.replace(":", " ").split()
    if before and before[0] in ("each", "x"):
        return "each" if before[0] == "x" and "x" not in after else ""
    if before == ["remaining"] and tokens[place - 1].tag == "word":
        return "left" if inside[0].startswith("a") else ""
    following = [it.word for it in tokens[place + 1 : place + 3]]
    if following[:1] in ([")"], ["]"]) and following[1:] == ["x"]:
        return "each"
    if following == ["in", "all"] or following == ["all", "told"]:
        return "total"
    if following[:1] in (["a"], ["/"]) and _APIECE.intersection(following):
        return "each"
    if place and tokens[place - 1].word == "=" and _sums_up(tokens[max(0, place - 30) : place - 1]):
        return "total"
    if after in (["used"], ["spent"]) and all(it.tag != "word" for it in tokens[place + 2 :][:1]):
        return "total"
    near = {*before, *after, *inside}
    return next((role for role, cues in _ROLES.items() if near & cues), "")
