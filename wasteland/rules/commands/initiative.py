from typing import ClassVar

from ..fight import Fight
from ..table import Table
from .base import Command


class Initiative(Command, frozen=True, kw_only=True):
    moves_on: ClassVar[bool] = True

    dice: dict[str, int] = {}
    squads: bool = False
    """Those of one kind share a die."""
    ties: tuple[str, ...] = ()
    """The GM's choice, in place of coin flips: who wins ties, best first."""
    shift: dict[str, int] = {}
    luck: dict[str, int | None] = {}
    ambush: tuple[str, ...] = ()
    announce: bool = True
    """False stops after the dice, so that everyone can see theirs and shift it."""

    def run(self, table: Table) -> None:
        table.require("initiative")
        table.system.roll_initiative(table, self)

    def label(self, fight: Fight) -> str:
        rolled = all(each.die for each in fight.roster if each.standing)
        return "Announcing the order" if rolled and self.announce else "Rolling initiative"

    def typed(self, fight: Fight) -> dict[str, int]:
        return {fight[who].id: face for who, face in self.dice.items()}
