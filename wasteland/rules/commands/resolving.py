"""Commands that start play, move it on and stop it."""

from typing import ClassVar

from .. import limits, turns
from ..fight import Fight, Pace
from ..refusal import Refused
from ..table import Table
from .base import Command, names


class Begin(Command, frozen=True, kw_only=True):
    moves_on: ClassVar[bool] = True

    def run(self, table: Table) -> None:
        fight = table.fight
        if fight.started:
            raise Refused("The fight has already started.")
        if not fight.roster:
            raise Refused("Add someone to the roster first.")
        fight.started = True
        for combatant in fight.roster:
            table.system.judge(table, combatant)

    def label(self, fight: Fight) -> str:
        return "Starting the fight"


class Resolve(Command, frozen=True, kw_only=True):
    moves_on: ClassVar[bool] = True

    pace: Pace = "turn"
    """`step` stops as soon as it can; `queued` goes on until someone has yet to decide."""

    def run(self, table: Table) -> None:
        table.system.resolve(table, self.pace)

    def label(self, fight: Fight) -> str:
        if self.pace == "step":
            return f"A step of round {fight.round}"
        acting = tuple(each.id for each in fight.standing(fight.acting))
        if acting and self.pace == "turn":
            return f"The turn of {names(fight, acting)}"
        return f"Resolving round {fight.round}"


class End(Command, frozen=True, kw_only=True):
    """The GM ends the fight early: a parley, a retreat."""

    why: limits.Phrase = ""

    def run(self, table: Table) -> None:
        table.require("initiative", "actions", "critical")
        table.fight.outcome = "called"
        table.tell("called", detail=self.why)

    def label(self, fight: Fight) -> str:
        return "Ending the fight"


class Reopen(Command, frozen=True, kw_only=True):
    def run(self, table: Table) -> None:
        fight = table.fight
        if not fight.outcome:
            raise Refused("The fight is not over.")
        # A side with nobody standing cannot lose again until someone stands for it.
        fight.sides = ()
        if fight.outcome == "called":
            turns.judge_outcome(table)

    def label(self, fight: Fight) -> str:
        return "Reopening the fight"


class Several(Command, frozen=True, kw_only=True):
    """Commands that are one click, and so one undo."""

    commands: tuple[Command, ...]
    called: str = ""

    def steps(self) -> tuple[Command, ...]:
        return tuple(step for command in self.commands for step in command.steps())

    def label(self, fight: Fight) -> str:
        return self.called or self.commands[-1].label(fight)
