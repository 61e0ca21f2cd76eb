"""A round is a window for each group in the order. A group's effects land together."""

from typing import ClassVar

from msgspec.structs import replace

from .. import effects, queues, turns
from ..acting import act
from ..actions import Action
from ..combatant import Combatant
from ..commands import Command
from ..commands.declaring import queued
from ..describing import describe
from ..fight import Fight, Pace
from ..refusal import Refused
from ..table import Table
from ..tactics import follow_standing_order
from . import initiative
from .deeds import DEEDS

# Healing and blows were meant for the group as it started, so they land before anything else.
_LANDS: dict[object, int] = {effects.mend: -2, effects.strike: -1}


def resolve(table: Table, pace: Pace) -> None:
    table.require("actions")
    fight = table.fight
    group = fight.standing(fight.acting)
    if pace == "step" and len(group) == 1 and group[0].queue:
        act(table, group[0])
        return
    this_round = fight.round
    _resolve_group(table, group)
    while pace == "queued" and fight.waiting == "actions":
        group = fight.standing(fight.acting)
        # Standing orders cover the round that was missed. Nobody has missed the next one yet.
        missed = fight.round == this_round
        decided = (each.queue or each.ready or (missed and each.standing_order) for each in group)
        if not group or not all(decided):
            return
        _resolve_group(table, group)


def _resolve_group(table: Table, group: list[Combatant]) -> None:
    together = len(group) > 1
    if together:
        table.landing = []
    for combatant in group:
        if combatant.standing_order:
            follow_standing_order(table, combatant)
        while combatant.queue:
            act(table, combatant)
        did = combatant.did
        if len(did) == 1 and did[0].using == "monologue" and did[0].kind == "other":
            combatant.spent = max(combatant.spent, table.system.budget(table.fight, combatant))
    if together:
        landing, table.landing = table.landing or [], None
        table.unveiled.clear()
        for effect, arguments in sorted(landing, key=lambda each: _LANDS.get(each[0], 0)):
            effect(table, *arguments)
    turns.end_turn(table)
    go_on(table)


def go_on(table: Table) -> None:
    """Pass the turn until someone standing is up, or the fight waits for something else."""
    fight = table.fight
    while fight.order and not (fight.outcome or fight.acting):
        if next(turns.coming_turns(table), None) or fight.outcome:
            return
        if all(each.out for each in fight.combatants.values()):
            return
        turns.end_round(table)
        initiative.clear_for_new_round(fight)


class Act(Command, frozen=True, kw_only=True):
    """A lone combatant's next action, resolved at once so that they can see its result."""

    moves_on: ClassVar[bool] = True

    who: str
    action: Action

    def run(self, table: Table) -> None:
        table.require("actions")
        fight, combatant = table.fight, table.fight[self.who]
        if fight.standing(fight.acting) != [combatant]:
            raise Refused(f"{combatant.name} is not up alone, so their actions must be queued.")
        queues.declare(table, combatant, [*combatant.queue, replace(self.action, serial=0)])
        while combatant.queue:
            act(table, combatant)

    def label(self, fight: Fight) -> str:
        what, _ = describe(self.action, DEEDS, fight.name_of)
        return f"{fight[self.who].name}: {what or 'attack'}"


class Strike(Command, frozen=True, kw_only=True):
    """The GM rules that a queued action is interrupted. It is spent, and does nothing."""

    who: str
    serial: int

    def run(self, table: Table) -> None:
        table.require("actions")
        fight, combatant = table.fight, table.fight[self.who]
        if combatant.id not in fight.acting:
            raise Refused(f"{combatant.name} is not up, so there is nothing to interrupt.")
        struck = queued(combatant, self.serial)
        combatant.queue = tuple(action for action in combatant.queue if action is not struck)
        combatant.spent += struck.cost or 0
        combatant.ready = True
        table.tell("struck", combatant.id, describe(struck, DEEDS, fight.name_of)[0])

    def label(self, fight: Fight) -> str:
        return f"Interrupting {fight[self.who].name}"
