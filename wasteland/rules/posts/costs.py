"""Holding the costs that a post states against the table's."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from .. import limits, queues
from ..actions import Action
from ..refusal import Refused
from ..words import counted
from .scene import Scene, Step, quoted


class Sum(Struct, frozen=True):
    """A cost that belongs to no one action."""

    role: str
    number: int
    after: int
    """How many steps come before it."""


class _Price(Struct, frozen=True):
    one: int
    whole: int
    draw: int


def spend_the_rest(scene: Scene, steps: list[Step]) -> list[str]:
    """Count the attacks that are told by their cost, or as taking what the others leave."""
    filling = [it for it in steps if it.fills]
    if vague := [it for it in steps if it.several and it.times is None and not it.fills]:
        return [f"How many attacks is {quoted(it.words)}? Give a number." for it in vague]
    if not filling:
        return []
    question = f"How many attacks is {quoted(filling[0].words)}? Give a number."
    actions = [it.action for it in steps if it.action.kind != "talk" for _ in range(it.count)]
    try:
        queue = queues.planned(scene.table, scene.me, actions)
    except Refused:
        return [question]
    prices = list(_prices(scene, steps, queue))
    left = scene.table.system.available(scene.fight, scene.me)
    left -= sum(it.whole + it.draw for it in prices)
    for step in filling:
        one = prices[steps.index(step)].one
        if not one or step.each or (step.stated is None and len(filling) > 1):
            return [question]
        spent = one + max(0, left)
        spent = spent if step.stated is None else min(spent, step.stated)
        step.times = min(max(1, spent // one), limits.QUEUE)
    return []


def disagreements(
    scene: Scene, steps: list[Step], sums: list[Sum], queue: tuple[Action, ...]
) -> Iterator[str]:
    """`queue` is the steps as the rules planned them, with the draws that they put in."""
    prices = list(_prices(scene, steps, queue))
    for place, (step, price) in enumerate(zip(steps, prices, strict=True)):
        if step.stated is not None and step.stated not in _fair(steps, prices, place):
            cost = counted(price.one if step.each else price.whole, scene.unit)
            yield f"{quoted(step.words)} costs {cost}, not {step.stated}. Which is meant?"
    running = [0, *accumulate(it.whole + it.draw for it in prices)]
    undrawn = sum(it.whole for it in prices)
    budget = scene.table.system.available(scene.fight, scene.me)
    # Costs on lines of their own all follow their actions, or all lead them.
    leads = all(it.after < len(steps) for it in sums if not it.role)
    for stated in sums:
        place = min(stated.after, len(steps))
        fair = {undrawn, running[-1]} if stated.role or stated is sums[-1] or not place else set()
        fair |= {*running[max(place, 1) : place + 1 + (leads or bool(stated.role))]}
        if stated.role == "left":
            fair = {budget - it for it in fair} | ({budget} if not place else set())
        elif stated.role == "tally":
            # `AP 1/7` may be what is spent or what is left.
            fair |= {budget - it for it in fair} | ({budget} if not place else set())
        elif not place:
            fair.add(budget)
        elif stated.role != "total":
            fair |= {running[place] - it for it in running[:place]}
        elif steps[place - 1].count > 1 and steps[place - 1].stated is None:
            fair.add(prices[place - 1].whole)  # `twice (4 AP total)`
        if stated.number not in fair:
            what = "is left" if stated.role == "left" else "is spent"
            yield (
                f"The post says that {counted(stated.number, scene.unit)} {what}, but its actions "
                f"cost {running[-1]} of {budget}. Which is meant?"
            )


def _prices(scene: Scene, steps: list[Step], queue: tuple[Action, ...]) -> Iterator[_Price]:
    actions = iter(queue)
    for step in steps:
        one, draw = scene.deeds["talk"].cost, 0
        for _ in range(step.count if step.action.kind != "talk" else 0):
            action = next(actions)
            if action.implied:
                draw, action = action.cost or 0, next(actions)
            one = action.cost or 0
        yield _Price(one, one * step.count, draw)


def _fair(steps: list[Step], prices: list[_Price], place: int) -> set[int]:
    """One cost may cover the unpriced steps beside it: `draw and fire (2 AP)`."""
    step, price = steps[place], prices[place]
    if step.each:
        return {price.one}
    fair = {price.whole, price.whole + price.draw}
    for way in (-1, 1):
        bare, drawn, at = price.whole, price.whole + price.draw, place + way
        while 0 <= at < len(steps) and steps[at].stated is None:
            if way > 0 and steps[at].sentence != step.sentence:
                break
            bare, drawn = bare + prices[at].whole, drawn + prices[at].whole + prices[at].draw
            fair |= {bare, drawn}
            at += way
    return fair
