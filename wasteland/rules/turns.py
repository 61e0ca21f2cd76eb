"""The passing of turns and rounds. Everyone is followed by id, never by position."""

from collections.abc import Callable, Iterator
from typing import Any

from . import effects
from .combatant import Combatant
from .fight import Fight, Outcome
from .table import Table


def coming_turns(table: Table) -> Iterator[list[Combatant]]:
    """Start each turn that is left in this round. The caller ends one before taking the next.

    The places of those who are out pass by themselves.
    """
    fight = table.fight
    combatants = fight.combatants
    for group in fight.order:
        if len(group) == 1:
            only = combatants[group[0]]
            if only.done:
                continue
            if only.out and not table.anchored:
                only.done = True
                continue
            due = [only]
        elif not (due := [each for key in group if not (each := combatants[key]).done]):
            continue
        _start(table, due, group if len(due) == len(group) else tuple(each.id for each in due))
        if not due[0].out or any(not each.out for each in due):
            yield due
        else:
            end_turn(table)
        if fight.outcome:
            return


def _start(table: Table, due: list[Combatant], ids: tuple[str, ...]) -> None:
    table.fight.acting = ids
    for combatant in due:
        for condition in combatant.conditions:
            if condition.hurts and not combatant.out:
                effects.hurt(table, combatant, condition.hurts, cause=condition.name)
    if table.anchored:
        for bearer in table.fight.combatants.values():
            effects.end_conditions(table, bearer, lambda each: each.until_start_of in ids)


def end_turn(table: Table) -> None:
    fight = table.fight
    ids, fight.acting = fight.acting, ()
    for key in ids:
        combatant = fight.combatants[key]
        combatant.done, combatant.ready = True, False
        combatant.queue, combatant.held = combatant.held, ()
        if combatant.did:
            combatant.last, combatant.did = combatant.did, ()
    if table.anchored:
        for bearer in fight.combatants.values():
            effects.end_conditions(table, bearer, lambda each: each.until_end_of in ids)
    if table.shaken:
        judge_outcome(table)


def end_round(table: Table) -> None:
    fight = table.fight
    for combatant in fight.combatants.values():
        combatant.done, combatant.spent, combatant.dodge = False, 0, None
        if combatant.conditions:
            effects.age_conditions(table, combatant)
    if table.anchored:
        # Someone removed before they had a place has no turn to wait for.
        gone = [
            key
            for key, each in fight.combatants.items()
            if each.out == "removed" and each.initiative is None
        ]
        for bearer in fight.combatants.values():
            effects.end_conditions(table, bearer, lambda each: each.anchor in gone)
    fight.round += 1
    if table.shaken:
        judge_outcome(table)


def mid_turn(fight: Fight) -> bool:
    return bool(fight.critical) or any(each.did for each in fight.standing(fight.acting))


def judge_outcome(table: Table) -> None:
    fight = table.fight
    table.shaken = False
    standing = {each.side for each in fight.combatants.values() if not each.out}
    if not standing.issubset(fight.sides):
        fight.sides = tuple(sorted({*fight.sides, *standing}))
    won = "enemy" in fight.sides and "enemy" not in standing
    lost = "party" in fight.sides and "party" not in standing
    outcome: Outcome = "both" if won and lost else "victory" if won else "defeat" if lost else ""
    if outcome != fight.outcome:
        fight.outcome = outcome
        table.tell(outcome or "resumed")


def settle(table: Table) -> None:
    """After a command: is the fight over, or on again, and who is up?"""
    fight = table.fight
    if not fight.started or fight.outcome == "called":
        return
    was_over = bool(fight.outcome)
    if fight.acting and not (fight.critical or fight.standing(fight.acting)):
        end_turn(table)
    if was_over or not mid_turn(fight):
        judge_outcome(table)
    if not fight.outcome:
        table.system.go_on(table, resumed=was_over)


def take_place(fight: Fight, newcomer: Combatant, index: int, *, joins: bool = False) -> None:
    """Put someone into the order: as a group of their own before `index`, or into that group."""
    order = list(fight.order)
    reached = [
        place
        for place, group in enumerate(order)
        if any(key in fight.acting if fight.acting else fight.combatants[key].done for key in group)
    ]
    newcomer.done = bool(reached) and index <= reached[-1]
    if joins:
        order[index] += (newcomer.id,)
    else:
        order.insert(index, (newcomer.id,))
    fight.order = tuple(order)


def first_place_after(fight: Fight, rank: Callable[[Combatant], Any], newcomer: Combatant) -> int:
    """The index of the first group that does not go ahead of the newcomer."""
    heads = (fight.combatants[group[0]] for group in fight.order)
    return next(
        (n for n, head in enumerate(heads) if rank(head) >= rank(newcomer)), len(fight.order)
    )
