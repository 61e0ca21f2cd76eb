"""Where someone can be hit, hit points, going out and coming back."""

from typing import TYPE_CHECKING

from .combatant import Combatant, Out
from .damage import Harm
from .refusal import Refused

if TYPE_CHECKING:
    from .table import Table

HARMED_OUT = ("down", "dead", "unconscious")
BEYOND_HELP = ("dead", "fled", "removed")
"""Items and spells are not spent on these."""


def require_location(combatant: Combatant, at: str) -> str:
    """The location as the sheet spells it."""
    body = combatant.sheet.body
    for location in body:
        if location.casefold() == at.casefold():
            return location
    lacks = f"{combatant.name} has no {at or 'such location'}"
    raise Refused(f"{lacks}. Their hit locations are: {', '.join(body)}.", "at")


def put_out(table: "Table", combatant: Combatant, how: Out) -> None:
    combatant.out = how
    combatant.queue = combatant.held = ()
    combatant.ready = False
    combatant.dodge = None
    table.shaken = True


def lose_hit_points(table: "Table", combatant: Combatant, amount: int, record: Harm | None) -> None:
    if amount < combatant.hp:
        combatant.hp -= amount
    else:
        combatant.hp = 0
        if not combatant.out:
            put_out(table, combatant, "down")
            if record:
                record.outcome = "down"
    if record:
        record.hp = combatant.hp


def regain_hit_points(table: "Table", combatant: Combatant, amount: int, record: Harm) -> None:
    record.hp = combatant.hp = min(combatant.sheet.max_hp, combatant.hp + amount)
    if amount and combatant.out in HARMED_OUT:
        combatant.out = ""
        record.outcome = "back up"
