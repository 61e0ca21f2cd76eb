"""Damage expressions: `16`, `2d6+1`, `d%`, `2Str+d10`, `12++`."""

import re
from functools import lru_cache

from msgspec import Struct

from . import limits
from .attributes import ABBREVIATIONS, SPELLINGS
from .refusal import Refused

_TERM = re.compile(
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)"
    r"|(?P<times>[0-9]*)[x*×]?(?P<attribute>[a-z]+)"
    r"|(?P<number>[0-9]+)"
)
_EXAMPLES = "Try 16, 2d6+1, STR+2d6 or 12++."


class Term(Struct, frozen=True):
    """`count` by itself, `count` dice of `sides`, or `count` times an attribute."""

    sign: int
    count: int
    sides: int = 0
    attribute: str = ""

    def __str__(self) -> str:
        if self.sides:
            return f"{self.count}d{self.sides}"
        if self.attribute:
            return f"{self.count if self.count != 1 else ''}{ABBREVIATIONS[self.attribute]}"
        return str(self.count)


class Expression(Struct, frozen=True):
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        signed = "".join(("+" if term.sign > 0 else "-") + str(term) for term in self.terms)
        return signed.removeprefix("+")


@lru_cache(maxsize=2048)
def parse(text: str, field: str = "damage") -> Expression:
    if len(text) > limits.EXPRESSION:
        raise Refused(f"A dice expression has at most {limits.EXPRESSION} characters.", field)
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Refused(f"“{text}” has two numbers with no sign between. {_EXAMPLES}", field)
    compact = re.sub(r"\s", "", text.lower()).replace("−", "-").replace("–", "-")
    body = compact.rstrip("+")
    pieces = re.split(r"([+-])", body if body.startswith(("+", "-")) else f"+{body}")[1:]
    terms = [
        _term(sign, piece, text, field)
        for sign, piece in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    if pluses := len(compact) - len(body):
        terms.append(Term(1, pluses, 10))
    if (dice := sum(term.count for term in terms if term.sides)) > limits.DICE:
        raise Refused(f"“{text}” rolls {dice:,} dice; the limit is {limits.DICE}.", field)
    return Expression(tuple(terms))


def reading(text: str) -> str:
    """The expression, with trailing pluses spelt out: their meaning is our inference."""
    return f"{text} ({parse(text)})" if text.rstrip().endswith("+") else text


def _term(sign: str, piece: str, text: str, field: str) -> Term:
    match = _TERM.fullmatch(piece)
    if not match or (match["attribute"] and match["attribute"] not in SPELLINGS):
        raise Refused(f"“{text}” is not a dice expression. {_EXAMPLES}", field)
    direction = 1 if sign == "+" else -1
    if match["sides"]:
        count = int(match["count"] or 1)
        sides = 100 if match["sides"] == "%" else int(match["sides"])
        if count > limits.DICE:
            raise Refused(f"“{text}” rolls {count:,} dice; the limit is {limits.DICE}.", field)
        if not count or not 1 <= sides <= limits.DIE_SIDES:
            why = f"“{text}” needs at least one die, of 1 to {limits.DIE_SIDES:,} sides."
            raise Refused(why, field)
        return Term(direction, count, sides)
    count = int(match["number"] or match["times"] or 1)
    if count > limits.AMOUNT:
        raise Refused(f"“{text}” has a number over the limit of {limits.AMOUNT:,}.", field)
    return Term(direction, count, attribute=SPELLINGS.get(match["attribute"], ""))
