from . import turns
from .commands import SHARED, Command
from .dice import Dice, SeededDice
from .events import Event
from .fight import Fight
from .refusal import Refused
from .secrets import Reader
from .systems import SYSTEMS
from .table import Table


def apply(fight: Fight, command: Command, dice: Dice) -> tuple[Fight, list[Event]]:
    """The whole game. The fight passed in is left untouched, also when this raises Refused."""
    table = Table(fight, SYSTEMS[fight.rules], dice)
    for step in command.steps():
        if type(step) not in SHARED + table.system.commands:
            raise Refused(f"The {table.system.title} system has no “{step.verb()}” step.")
        step.run(table)
        table.fight.moves += step.moves_on
        turns.settle(table)
    return table.fight, table.events


def scratch(fight: Fight) -> Table:
    """A table for working things out, which keeps no log and whose results are thrown away."""
    return Table(fight, SYSTEMS[fight.rules], SeededDice(0), logged=False)


def reader(fight: Fight, *, gm: bool) -> Reader:
    return Reader(fight, SYSTEMS[fight.rules], gm=gm)
