"""Commands that change who is in the fight, and where in the order."""

from typing import Annotated

from msgspec import Meta

from .. import harm, limits, naming
from ..entrant import Entrant, enter
from ..fight import Fight, Who
from ..refusal import Refused
from ..table import Table
from .base import Command, names


class Join(Command, frozen=True, kw_only=True):
    combatant: Entrant
    count: Annotated[int, Meta(ge=1, le=limits.COMBATANTS)] | None = None
    """That many, numbered. Without it, one with the name as it stands."""
    die: int | None = None
    shift: int = 0
    source: str = ""

    def run(self, table: Table) -> None:
        fight = table.fight
        if len(fight.roster) + (self.count or 1) > limits.COMBATANTS:
            raise Refused(f"An encounter holds at most {limits.COMBATANTS} combatants.", "count")
        for _ in range(self.count or 1):
            newcomer = enter(self.combatant, table.dice.token(), self.source)
            if self.count:
                newcomer.kind, newcomer.unnumbered = newcomer.name, newcomer.hidden
                name_for = naming.next_lettered if newcomer.hidden else naming.next_numbered
                newcomer.name = name_for(fight, newcomer.kind)
            naming.require_free(fight, newcomer.name)
            fight.combatants[newcomer.id] = newcomer
            if fight.started:
                table.tell("joins", newcomer.id)
                table.system.judge(table, newcomer)
            table.system.seat(table, newcomer, self.die, self.shift)

    def label(self, fight: Fight) -> str:
        return f"Adding {f'{self.count} × ' if self.count else ''}{self.combatant.name}"


class Remove(Command, frozen=True, kw_only=True):
    who: Who

    def run(self, table: Table) -> None:
        fight = table.fight
        for combatant in fight.each(self.who):
            if fight.started:
                table.tell("removed", combatant.id)
                harm.put_out(table, combatant, "removed")
            else:
                del fight.combatants[combatant.id]

    def label(self, fight: Fight) -> str:
        return f"Removing {names(fight, self.who)}"


class Move(Command, frozen=True, kw_only=True):
    """Settle a tie, or put someone elsewhere in the order. They still get one turn a round."""

    who: str
    before: str | None = None
    """None is last."""

    def run(self, table: Table) -> None:
        table.require("actions", "over")
        fight = table.fight
        mover = fight[self.who]
        before = fight[self.before] if self.before else None
        for each in (mover, before):
            if each and each.initiative is None:
                raise Refused(f"{each.name} has no place in the order.", "before")
        if before is mover:
            raise Refused(f"{mover.name} cannot go before themselves.", "before")
        order = [
            rest
            for group in fight.order
            if (rest := tuple(key for key in group if key != mover.id))
        ]
        place = next(
            (n for n, group in enumerate(order) if before and before.id in group), len(order)
        )
        fight.order = (*order[:place], (mover.id,), *order[place:])
        table.tell("moved", mover.id, secret=True)

    def label(self, fight: Fight) -> str:
        return f"Moving {fight[self.who].name} in the order"
