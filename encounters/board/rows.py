"""The order: one row for each combatant."""

from msgspec import Struct

from wasteland.rules.combatant import Combatant
from wasteland.rules.conditions import Condition
from wasteland.rules.describing import summarise
from wasteland.rules.fight import Fight
from wasteland.rules.projection import View
from wasteland.rules.system import Health
from wasteland.rules.words import figure


class Tag(Struct, frozen=True):
    text: str
    tone: str = ""
    title: str = ""


class Row(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    side: str
    initiative: str
    working: str
    out: str
    hidden: bool
    tags: tuple[Tag, ...]
    health: Health
    state: str
    up: bool
    queue: str = ""
    dt: int | None = None
    spent: int = 0
    budget: int = 0
    selected: bool = False


def groups_of(fight: Fight) -> list[list[Combatant]]:
    """Those who act together; then, one by one, those with no place."""
    return fight.groups + [[each] for each in fight.roster if each.initiative is None]


def order_of(view: View, selected: tuple[str, ...] = ()) -> list[tuple[Row, ...]]:
    fight = view.fight
    deeds = view.system.deeds(fight)
    queues = {
        each.id: summarise(each.queue, deeds, fight.name_of) for each in fight.roster if each.queue
    }
    return [
        tuple(_row(view, each, queues.get(each.id, ""), each.id in selected) for each in group)
        for group in groups_of(fight)
    ]


def _row(view: View, combatant: Combatant, queue: str, selected: bool) -> Row:
    fight, system = view.fight, view.system
    known, state = view.reader.knows(combatant.id), progress_of(view, combatant)
    return Row(
        id=combatant.id,
        name=combatant.name,
        side=combatant.side,
        initiative=initiative_of(combatant),
        working=system.initiative_working(fight, combatant) if known else "",
        out=combatant.out,
        hidden=combatant.hidden,
        tags=tags_of(view, combatant),
        health=view.health[combatant.id],
        state=state,
        up=state == "Acting",
        queue=queue,
        dt=combatant.dt() if known else None,
        spent=combatant.spent + (0 if combatant.done else combatant.queued),
        budget=system.budget(fight, combatant)
        if known and combatant.standing and not fight.outcome
        else 0,
        selected=selected,
    )


def initiative_of(combatant: Combatant) -> str:
    return "–" if combatant.initiative is None else figure(combatant.initiative)


def tags_of(view: View, combatant: Combatant) -> tuple[Tag, ...]:
    health = view.health[combatant.id]
    tags = [Tag(combatant.out.capitalize())] if combatant.out else []
    tags += [Tag("Neutral")] if combatant.side == "neutral" else []
    tags += [Tag(mark, "harm") for mark in health.marks if combatant.standing]
    tags += [_condition(view, combatant, each) for each in combatant.conditions]
    tags += [Tag(text) for text in (health.stance, combatant.position) if text]
    return tuple(tags)


def _condition(view: View, bearer: Combatant, condition: Condition) -> Tag:
    if not view.reader.knows(bearer.id):
        return Tag(condition.name)
    left = f" · {condition.rounds} rd{'s' * (condition.rounds > 1)}" if condition.rounds else ""
    title = ", ".join(
        filter(None, (condition.effect(view.system.unit), view.reader.ending(condition)))
    )
    return Tag(condition.name + left, "harm" if condition.hurts else "", title)


def progress_of(view: View, combatant: Combatant) -> str:
    if combatant.out:
        return "Out"
    if view.fight.outcome:
        return ""
    if combatant.id in view.fight.acting:
        return "Acting"
    if combatant.done:
        return "Done"
    if combatant.ready:
        return "Ready"
    return (
        "Queued"
        if combatant.queue
        else "Waiting"
        if view.reader.gm or combatant.side == "party"
        else ""
    )
