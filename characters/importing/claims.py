"""A sheet may speak of one field several times. This settles which of them counts."""

import re
from functools import partial
from typing import NamedTuple

from wasteland.rules.attributes import ATTRIBUTES, SKILLS
from wasteland.rules.refusal import Refused

from . import cells, labels
from .draft import Draft
from .findings import shortened
from .lines import Line
from .statements import Statement

OWN_SKILL = "skills:"
"""Before a campaign's own skill, which might otherwise have a field's name."""
_MEDICINE = {"first aid", "doctor"}
"""Two skills in the early Fallout games, and one here."""


class Claim(NamedTuple):
    line: Line
    said: Statement


def settle(by_field: dict[str, list[Claim]], draft: Draft) -> set[Line]:
    """Give the draft each field's value. Returns the lines that were used."""
    used = set()
    for field, claims in _without_stray_initials(by_field).items():
        if weightiest := _weightiest(field, claims):
            used |= {claim.line for claim in weightiest}
            _settle(field, weightiest, draft)
    _require_special(draft)
    return used


def _without_stray_initials(by_field: dict[str, list[Claim]]) -> dict[str, list[Claim]]:
    """`S 6` is a score only in the company of `P 7` and the rest."""
    initialled = sum(any(each.said.is_initial for each in claims) for claims in by_field.values())
    if initialled > 3:
        return by_field
    return {
        field: [each for each in claims if not each.said.is_initial]
        for field, claims in by_field.items()
    }


def _weightiest(field: str, claims: list[Claim]) -> list[Claim]:
    """A field outranks a mention, and a number outranks words."""
    claims = [claim for claim in claims if claim.said.is_firm] or claims
    claims = [claim for claim in claims if claim.said.value[:1].isdigit()] or claims
    if claims and field in cells.TEXTS and not claims[0].said.is_firm:
        return claims[:1]
    return claims


def _settle(field: str, claims: list[Claim], draft: Draft) -> None:
    """Claims of one weight must agree."""
    if len(claims) == 2 and {claim.said.label for claim in claims} == _MEDICINE:
        claims = [max(claims, key=lambda claim: claim.said.value.zfill(9))]
        why = "Medicine is the higher of First Aid and Doctor."
        draft.findings.assume(claims[0].line.place, why)
    (line, said), name = claims[0], field.removeprefix(OWN_SKILL)
    for other, differs in claims[1:]:
        if differs.value.casefold().replace(",", "") != said.value.casefold().replace(",", ""):
            values = f"“{shortened(said.value)}” here and “{shortened(differs.value)}”"
            why = f"it is {values} on {other.place}. Keep one."
            draft.spoil(name, why, line.place)
            return
    assume = partial(draft.findings.assume, line.place)
    if said.doubt:
        assume(f"{labels.title(name)} “{shortened(said.doubt)}” is read as {said.value}.")
    elif not said.is_firm and field not in ATTRIBUTES:
        assume(f"{labels.title(name)} has no line of its own, and is read as {said.value}.")
    try:
        _give(field, said.value, draft, assume)
    except Refused as refusal:
        draft.spoil(name, refusal, line.place)


def _give(field: str, text: str, draft: Draft, assume: cells.Assume) -> None:
    if re.fullmatch(r"\d+\.\d+", text) and field != "name":
        raise Refused(f"“{text}” is not a whole number.")
    if field in SKILLS or field.startswith(OWN_SKILL):
        rank = cells.read("rank", text, assume)
        draft.give("skills", field.removeprefix(OWN_SKILL), rank)
    elif field in labels.LOCATIONS:
        for location in labels.LOCATIONS[field]:
            draft.give("dt", location, cells.read("dt", text, assume))
    else:
        part = "special" if field in ATTRIBUTES else "sheet"
        draft.give(part, field, cells.read(field, text, assume))


def _require_special(draft: Draft) -> None:
    lacking = draft.lacking()
    if len(lacking) == len(ATTRIBUTES):
        why = "no scores were found. A sheet needs all seven, from Strength to Luck; "
        draft.spoil("special", f"{why}a table needs a header row with a Name column.")
    else:
        for name in lacking:
            draft.spoil(name, f"no score was found. Add “{labels.title(name)}: 5”.")
