"""A round is one window: everyone declares, then every queue resolves whole, in order."""

from typing import ClassVar

from msgspec.structs import replace

from .. import effects, limits, turns
from ..acting import act
from ..commands import Command, Initiative
from ..damage import Harm
from ..fight import Fight, Pace
from ..refusal import Refused, require_between
from ..table import Table
from ..tactics import follow_standing_order
from . import initiative
from .events import WardenRuling


def resolve(table: Table, pace: Pace) -> None:
    fight = table.fight
    table.require("initiative", "actions")
    if not fight.order:
        initiative.roll(table, Initiative())
    if fight.acting and not _finish_turn(table, pace):
        return
    for (combatant,) in turns.coming_turns(table):
        if combatant.standing_order:
            follow_standing_order(table, combatant)
        if not _finish_turn(table, pace):
            return
    if not fight.outcome:
        turns.end_round(table)


def _finish_turn(table: Table, pace: Pace) -> bool:
    """Resolve the rest of the turn under the cursor. False if play stops there."""
    fight = table.fight
    combatant = fight.combatants[fight.acting[0]]
    while combatant.queue:
        act(table, combatant)
        if fight.critical:
            fight.critical = replace(fight.critical, pace=pace)
            return False
    acted = bool(combatant.did)
    turns.end_turn(table)
    pauses = pace == "step" and acted and any(each.queue and not each.done for each in fight.roster)
    return not (fight.outcome or pauses)


def resume(table: Table) -> None:
    """A fight that ended in mid-round goes on at the next."""
    roster = table.fight.roster
    if any(each.done for each in table.fight.combatants.values()):
        for combatant in roster:
            if not combatant.done:
                combatant.queue, combatant.ready = (), False
        turns.end_round(table)


class Critical(Command, frozen=True, kw_only=True):
    """The GM's ruling on a critical hit: a multiplier, or the damage before DT."""

    moves_on: ClassVar[bool] = True

    multiplier: float | None = None
    damage: int | None = None

    def run(self, table: Table) -> None:
        fight = table.fight
        if fight.waiting != "critical" or (ruling := fight.critical) is None:
            raise Refused("No critical hit is waiting for a ruling.")
        if self.multiplier is not None and self.damage is not None:
            raise Refused("Give a multiplier or the damage, not both.", "damage")
        multiplier = ruling.multiplier if self.multiplier is None else self.multiplier
        require_between(multiplier, 0, limits.MULTIPLIER, "A multiplier", "multiplier")
        require_between(self.damage or 0, 0, limits.AMOUNT, "Damage", "damage")
        fight.critical = None
        for waiting in ruling.blows:
            if fight.combatants[waiting.target].out == "removed":
                continue
            if self.damage is None:
                blow = replace(waiting, multipliers=(multiplier,))
            else:
                blow = replace(waiting, rolled=self.damage, parts=())
            record = Harm()
            table.log(
                WardenRuling(
                    who=ruling.who,
                    whom=blow.target,
                    using=ruling.using,
                    splash=True,
                    critical=True,
                    blow=blow,
                    harm=record,
                )
            )
            effects.strike(table, blow, ruling.inflicts, record)
        resolve(table, ruling.pace)

    def label(self, fight: Fight) -> str:
        return "Ruling on the critical"
