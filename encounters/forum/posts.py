"""What a GM posts. Only `intentions` looks past the projection, because the GM asked it to."""

from itertools import groupby

from wasteland.rules.describing import summarise
from wasteland.rules.events import Happened
from wasteland.rules.fight import Fight
from wasteland.rules.projection import View
from wasteland.rules.words import counted

from ..board.headline import headline_of, round_name
from ..board.rows import order_of
from ..log.entries import Logged, passages, read_events
from ..models import Encounter
from .markup import Block, Deadline, Entry, Heading, Prose


def round_post(encounter: Encounter, view: View, number: int, narration: str) -> list[Block]:
    logged = [each for each in read_events(encounter, view.reader, number) if not _is_post(each)]
    blocks: list[Block] = [
        Heading(f"{encounter.name}: {round_name(number).lower()}"),
        Prose(narration),
    ]
    # An older round's post must not show a later round's wounds as its own.
    latest = number >= view.fight.round - 1
    if latest and view.fight.order:
        blocks += [Heading("Order"), Prose(_order(view))]
    blocks.append(Heading("What happens"))
    blocks += _happenings(logged, view) or [Prose("Nothing yet.")]
    return blocks + (_state(view) + _next(encounter, view) if latest else [])


def opening_post(encounter: Encounter, view: View, narration: str) -> list[Block]:
    order: list[Block] = [Heading("Order"), Prose(_order(view))] if view.fight.order else []
    rules = Prose(f"Played by the {view.system.title} rules.")
    return [
        Heading(encounter.name),
        Prose(narration),
        rules,
        *order,
        *_state(view),
        *_next(encounter, view),
    ]


def intentions_post(encounter: Encounter, view: View, whole: Fight, narration: str) -> list[Block]:
    seen, deeds = view.fight, view.system.deeds(view.fight)
    plans: list[Block] = [
        Entry(f"{each.name}:", summarise(whole[each.id].queue, deeds, seen.name_of))
        for each in seen.lineup
        if each.side != "party" and whole[each.id].queue
    ]
    heading = Heading(
        f"{encounter.name}: what the enemy means to do in {round_name(seen.round).lower()}"
    )
    return [
        heading,
        Prose(narration),
        *(plans or [Prose("Nothing that you can see.")]),
        *_next(encounter, view),
    ]


def transcript(encounter: Encounter, view: View) -> list[Block]:
    narrations = dict(encounter.rounds.values_list("number", "narration"))
    blocks: list[Block] = [Heading(encounter.name)]
    logged = sorted(read_events(encounter, view.reader), key=lambda each: each[1].round)
    for number, run in groupby(logged, lambda each: each[1].round):
        blocks += [
            Heading(round_name(number)),
            Prose(narrations.get(number, "")),
            *_happenings(list(run), view),
        ]
    return blocks + _state(view)


def _is_post(logged: Logged) -> bool:
    return isinstance(logged[1], Happened) and logged[1].what == "posts"


def _happenings(logged: list[Logged], view: View) -> list[Block]:
    """Of someone's posts in a round, only the last counts."""
    last_posts = {each[1].who: each[1] for each in logged if _is_post(each)}
    kept = [each for each in logged if not _is_post(each) or last_posts[each[1].who] is each[1]]
    # All that players are told of an enemy's initiative is already in the order.
    kept = [each for each in kept if not each[1].topic or view.reader.knows(each[1].who)]
    # Apart, or whoever rolls initiative last and acts first has both on one line.
    return [
        Entry(each.who, each.heading, [line.detail for _, line in each.rolls])
        for _, run in groupby(kept, lambda each: each[1].topic)
        for each in passages(list(run), view.reader)
    ]


def _order(view: View) -> str:
    groups = (
        " with ".join(f"{each.name} ({each.initiative})" for each in group)
        for group in view.fight.groups
    )
    return ", ".join(groups)


def _state(view: View) -> list[Block]:
    blocks: list[Block] = [Heading("How everyone stands")]
    for row in (row for group in order_of(view) for row in group):
        budget = (
            counted(row.budget, view.system.unit)
            if row.side == "party" and row.budget and not view.fight.outcome
            else ""
        )
        blocks.append(
            Entry(
                f"{row.name}:",
                ", ".join(filter(None, (row.health.text, budget, *(tag.text for tag in row.tags))))
                or "standing",
            )
        )
    return blocks


def _next(encounter: Encounter, view: View) -> list[Block]:
    fight, headline = view.fight, headline_of(view)
    if fight.outcome:
        return [Heading(headline.spoken)]
    blocks: list[Block] = [
        Heading("Next"),
        Prose(f"{headline.round}. To post: {headline.missing or 'the GM'}."),
    ]
    deadline = encounter.deadline_of(fight.round)
    return blocks + ([Deadline(deadline)] if deadline else [])
