"""Numbering a squad: never a number twice, and no gap that betrays someone hidden."""

from itertools import count, product
from string import ascii_uppercase

from . import limits
from .combatant import Combatant
from .fight import Fight
from .refusal import Refused
from .words import split_number

_ROOM_FOR_KIND = limits.NAME - len(" 9999")


def next_numbered(fight: Fight, kind: str) -> str:
    kind = kind[:_ROOM_FOR_KIND]
    names = [split_number(each.name) for each in fight.combatants.values()]
    taken = [number or 0 for stem, number in names if stem.casefold() == kind.casefold()]
    return f"{kind} {max(taken, default=0) + 1}"


def next_lettered(fight: Fight, kind: str) -> str:
    """A name for the GM to use until its bearer is revealed."""
    letters = ("".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))
    return next(
        name for each in letters if not fight.named(name := f"{kind[:_ROOM_FOR_KIND]} {each}")
    )


def give_up_number(fight: Fight, combatant: Combatant) -> None:
    """Before the players have seen anyone, a squad closes ranks around one who hides."""
    kind, number = split_number(combatant.name)
    if number is None or kind != combatant.kind:
        return
    combatant.name, combatant.unnumbered = next_lettered(fight, kind), True
    for other in fight.combatants.values():
        stem, theirs = split_number(other.name)
        if stem == kind and theirs and theirs > number:
            other.name = f"{kind} {theirs - 1}"


def require_free(fight: Fight, name: str, bearer: Combatant | None = None) -> None:
    if not name.strip():
        raise Refused("A combatant needs a name.", "name")
    if fight.named(name) not in (None, bearer):
        raise Refused(f"Someone called “{name}” is already in this fight.", "name")
