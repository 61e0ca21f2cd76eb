"""One order for many. The result is ordinary queues."""

from typing import Literal

from .. import queues, tactics
from ..acting import opponents
from ..actions import Action
from ..combatant import Combatant
from ..fight import Fight, Who
from ..refusal import Refused
from ..table import Table
from ..words import squad_name
from .base import DECLARING, Command, names
from .declaring import Declaration


class Order(Declaration, frozen=True, kw_only=True):
    """Each spends the whole budget: on one target, spread over the other side, or at random."""

    fire: Literal["focus", "spread", "random"] = "focus"
    target: str = ""
    using: str = ""

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        target = self._target(table, combatant)
        if self.using:
            actions = tactics.attacks_with(table, combatant, target, self.using)
        else:
            actions = tactics.best_attacks(table, combatant, target)
        if not actions and combatant.standing:
            raise Refused(f"{combatant.name} has no attack that they can afford or load.")
        return actions

    def _target(self, table: Table, combatant: Combatant) -> Combatant:
        if self.fire == "focus" and self.target:
            return table.fight[self.target]
        choices = opponents(table, combatant)
        if not choices:
            raise Refused(f"{combatant.name} has no opponent in sight.")
        if self.fire == "random":
            return choices[table.dice.roll(len(choices), "") - 1]
        place = table.fight.each(self.who).index(combatant) if self.fire == "spread" else 0
        return choices[place % len(choices)]

    def label(self, fight: Fight) -> str:
        return f"Order to {names(fight, self.who)}"


class Repeat(Command, frozen=True, kw_only=True):
    """Last round again: for those named, or for everyone with an empty queue."""

    who: Who = ()

    def run(self, table: Table) -> None:
        table.require(*DECLARING)
        fight = table.fight
        chosen = fight.each(self.who) if self.who else _idle(fight)
        plans = {each.id: tactics.last_again(table, each) for each in chosen if each.standing}
        _declare_all(table, plans, "had nothing to repeat")
        cut = [
            each.name
            for each in chosen
            if 0 < _attacks(each.queue) < _attacks(each.last) and plans.get(each.id)
        ]
        if cut:
            why = "fewer attacks than last round, to stay within the budget"
            table.tell("skipped", detail=f"{squad_name(cut)}: {why}.", secret=True)

    def label(self, fight: Fight) -> str:
        return f"Repeating last round for {names(fight, self.who) if self.who else 'everyone'}"


class Fill(Command, frozen=True, kw_only=True):
    """The stated tactic for each empty queue, spread over the other side."""

    side: Literal["party", "enemy"] | None = None

    def run(self, table: Table) -> None:
        table.require(*DECLARING)
        plans = {}
        for place, combatant in enumerate(
            each for each in _idle(table.fight) if self.side in (None, each.side)
        ):
            if choices := opponents(table, combatant):
                plans[combatant.id] = tactics.best_attacks(
                    table, combatant, choices[place % len(choices)]
                )
        _declare_all(table, plans, "had no attack to make")

    def label(self, fight: Fight) -> str:
        return "Filling the empty queues"


def _idle(fight: Fight) -> list[Combatant]:
    return [each for each in fight.lineup if each.standing and not (each.queue or each.ready)]


def _attacks(actions: tuple[Action, ...]) -> int:
    return sum(action.kind == "attack" for action in actions)


def _declare_all(table: Table, plans: dict[str, list[Action]], excuse: str) -> None:
    """Queue each plan, and say who was left without one."""
    fight = table.fight
    skipped = squad_name([fight.name_of(key) for key, plan in plans.items() if not plan])
    if not any(plans.values()):
        raise Refused(f"{skipped} {excuse}." if skipped else "There is no empty queue to fill.")
    for key, plan in plans.items():
        if plan:
            queues.declare(table, fight[key], plan)
    if skipped:
        table.tell("skipped", detail=f"{skipped} {excuse}.", secret=True)
