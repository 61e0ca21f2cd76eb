"""Between fights there are no turns and no budget: what is chosen happens at once."""

from msgspec.structs import replace

from . import queues
from .acting import act
from .commands import Command, Queue
from .dice import Dice
from .entrant import Vitals
from .events import Event
from .fight import Fight
from .refusal import Refused
from .systems import SYSTEMS
from .table import Table


def apply(party: Fight, command: Command, dice: Dice) -> tuple[Fight, list[Event]]:
    table = Table(party, SYSTEMS[party.rules], dice)
    if isinstance(command, Queue):
        for combatant in table.fight.each(command.who):
            if combatant.out:
                raise Refused(f"{combatant.name} is {combatant.out} and cannot act.")
            action = queues.vetted(table, combatant, command.action, combatant.drawn)
            combatant.queue = (replace(action, cost=0),)
            act(table, combatant)
    else:
        command.run(table)
    return table.fight, table.events


def rested(vitals: Vitals) -> Vitals:
    """Our ruling: a rest mends everything but death, and reloads. Luck is dealt separately."""
    if vitals.dead:
        return vitals
    return Vitals(luck_spent=vitals.luck_spent, standing_order=vitals.standing_order)
