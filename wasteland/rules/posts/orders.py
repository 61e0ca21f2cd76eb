"""Terse orders, which have no verb to set them apart: `9mm at Grapeshot, magic on Raider 1`."""

from . import vocabulary as v
from .clauses import Clause
from .verbs import ATTACKS, QUIET

_MANNERS = {"shoot": "gun", "blast": "gun", "kick": "hooves", "cast": "magic", "cut": "blade"}


def opens_an_order(clause: Clause, group: list[Clause]) -> bool:
    """Whether it is a whole attack by itself, and not one more volley of the last one's."""
    if clause.verb or clause.aside or clause.doer != "me" or not _is_whole([clause]):
        return False
    if set(clause.joints) <= {":", "(", "to"} or clause.tokens[0].word in ("with", "using"):
        return False
    if not any(it.sense in ATTACKS or _means([it]) for it in group):
        return any(it.verb or not it.is_bare for it in group)
    if not any(it.tagged("who") for it in group):
        return False
    return bool(clause.tagged("gear")) or not _means([clause]) <= _means(group)


def is_complete(group: list[Clause], following: Clause) -> bool:
    """Whether bare words are a whole attack, to which the next clause adds nothing."""
    is_another = following.tagged("who") or following.words & (v.SUPPLIES | v.LOADS | v.SHELTER)
    return _is_whole(group) and bool(is_another or following.sense in QUIET) and not following.aside


def _is_whole(group: list[Clause]) -> bool:
    is_aimed = any(it.tagged("who") or ("at" in it.words and it.words & v.OBJECTS) for it in group)
    return is_aimed and bool(_means(group))


def _means(group: list[Clause]) -> set[str]:
    found = set()
    for clause in group:
        if clause.words & v.MAGIC:
            found.add("magic")
        elif clause.words & v.HOOVES:
            found.add("hooves")
        elif manners := {_MANNERS[it.sense] for it in clause.tokens if it.sense in _MANNERS}:
            found |= manners
        elif clause.words & (v.SHOTS | {"tap"}):
            found.add("gun")
        elif any(it.sense == "weapon" for it in clause.tokens):
            found |= {"gun", "blade"}
    return found
