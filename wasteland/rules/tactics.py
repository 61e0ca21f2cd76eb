"""Queues that write themselves: squads' orders, standing orders and the forecast.

The one tactic: spend the budget on the weapon with the best expected damage against the
target, drawing and reloading as needed. Magic needs a rank in it, and hooves come last.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat

from msgspec.structs import replace

from . import limits, queues
from .acting import opponents
from .actions import HOLD, Action
from .combatant import Combatant
from .means import means_names
from .refusal import Refused
from .sheet import MAGIC, UNARMED, named
from .table import Table

STANDING_ORDERS = {
    "repeat": "repeat the last round",
    "attack": "attack the nearest in order",
    "cover": "take cover",
    "nothing": "do nothing",
}


def best_attacks(table: Table, combatant: Combatant, target: Combatant) -> list[Action]:
    """A whole budget of attacks on one target; empty if nothing can be used."""
    plans = {
        name: plan
        for name in usable_means(table, combatant)
        if name != UNARMED and (plan := attacks_with(table, combatant, target, name))
    }

    def worth(name: str) -> tuple[float, float]:
        aim, means = Action("attack", name, target.id), table.means(combatant, name)
        each = table.system.preview(table.fight, combatant, aim, means, target).expected
        return each * sum(action.kind == "attack" for action in plans[name]), each

    if len(plans) > 1:
        return plans[max(plans, key=worth)]
    return plans.popitem()[1] if plans else attacks_with(table, combatant, target, UNARMED)


def usable_means(table: Table, combatant: Combatant) -> Iterator[str]:
    for name in means_names(combatant):
        means = table.means(combatant, name)
        if means.weapon or means.skill != MAGIC or combatant.rank(MAGIC):
            yield name


def attacks_with(table: Table, combatant: Combatant, target: Combatant, using: str) -> list[Action]:
    means = table.means(combatant, using)
    if means.cost > table.system.budget(table.fight, combatant):
        return []
    # A free attack would never run the budget out, so it is made once.
    times = limits.QUEUE // 3 if means.cost else 1
    return fitted(
        table, combatant, repeat(Action("attack", means.name, target.id, means.cost), times)
    )


def fitted(table: Table, combatant: Combatant, wishes: Iterable[Action]) -> list[Action]:
    """As many of the priced actions as the budget allows, with their draws and reloads."""
    deeds = table.system.deeds(table.fight)
    left = table.system.available(table.fight, combatant)
    in_hand = combatant.drawn
    stock = {
        each.name: (combatant.loaded(each), combatant.spare(each))
        for each in combatant.sheet.weapons
    }
    actions: list[Action] = []
    for wish in wishes:
        steps = [wish]
        if wish.kind == "attack" and (weapon := named(combatant.sheet.weapons, wish.using)):
            loaded, spare = stock[weapon.name]
            if loaded == 0 and weapon.magazine:
                if spare == 0:
                    break
                steps.insert(0, Action("reload", weapon.name, cost=deeds["reload"].cost))
                loaded = weapon.magazine if spare is None else min(spare, weapon.magazine)
                spare = None if spare is None else spare - loaded
            if in_hand != weapon.name:
                steps.insert(0, Action("draw", weapon.name, cost=deeds["draw"].cost))
            in_hand = weapon.name
            stock[weapon.name] = (None if loaded is None else loaded - 1), spare
        for step in steps:
            left -= step.cost or 0
            if left < 0:
                return actions
            actions.append(step)
    return actions


def last_again(table: Table, combatant: Combatant) -> list[Action]:
    """The last turn's intentions, for the fight as it is now."""
    wishes = []
    for action in combatant.last:
        if action.kind in ("draw", "reload", "talk", "use"):
            continue
        if action.kind != "attack":
            wishes.append(action.afresh())
        elif attack := _reaimed(table, combatant, action.afresh()):
            wishes.append(attack)
    return fitted(table, combatant, wishes)


def _reaimed(table: Table, combatant: Combatant, attack: Action) -> Action | None:
    fight = table.fight
    fallback = [] if attack.fallback in ("", HOLD) else [attack.fallback]
    still = [
        each.id
        for each in fight.standing([attack.target, *attack.also, *fallback])
        if not (each.hidden and combatant.opposes(each))
    ]
    target = still[0] if still else next((each.id for each in opponents(table, combatant)), "")
    if not target:
        return None
    return replace(
        attack,
        target=target,
        also=tuple(key for key in attack.also if key in still and key != target),
        fallback=attack.fallback if attack.fallback in (HOLD, *still) else "",
        at=attack.at if attack.at in fight.combatants[target].sheet.body else "",
    )


def follow_standing_order(table: Table, combatant: Combatant) -> None:
    """For someone who has missed the round: no queue, and not marked ready."""
    order = combatant.standing_order
    if not order or combatant.queue or combatant.ready or combatant.did:
        return
    table.tell("standing_order", combatant.id, STANDING_ORDERS[order])
    combatant.ready = True
    actions: list[Action] = []
    if order == "repeat":
        actions = last_again(table, combatant)
    elif order == "cover":
        actions = [Action("other", "cover")]
    elif order == "attack" and (others := opponents(table, combatant)):
        actions = best_attacks(table, combatant, others[0])
    try:
        queues.declare(table, combatant, actions)
    except Refused as refusal:
        table.tell("barred", combatant.id, str(refusal), secret=combatant.side != "party")
