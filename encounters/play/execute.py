from collections.abc import Callable, Sequence
from hashlib import blake2b

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import Truncator

from wasteland import ids, statements
from wasteland.campaigns.models import Seat
from wasteland.rules import codec, engine
from wasteland.rules.commands import Command
from wasteland.rules.dice import Dice
from wasteland.rules.events import Event
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused

from ..models import Encounter, LogEntry, Step
from . import carryover
from .dice import KeptDice
from .drafts import with_fresh_sheets
from .lock import locked
from .store import load_fight, save_fight

Played = list[tuple[Command, list[Event]]]


def execute(
    *,
    encounter: Encounter,
    seat: Seat,
    command: Command,
    request_id: str = "",
    moves: int | None = None,
    guard: Callable[[Fight], None] | None = None,
    chance: Dice | None = None,
) -> Fight:
    """Run a command, all or nothing, and return the fight as it then stands.

    The same command with the same `request_id` runs once. One that moves play on is refused if
    the fight is no longer at `moves`. `guard` may refuse it, knowing the fight under the lock.
    `chance` stands in for true dice, where a run must be repeatable.
    """
    request = (
        blake2b(request_id.encode() + msgspec.json.encode(command), digest_size=16).hexdigest()
        if request_id
        else ""
    )
    with locked(encounter):
        stored = load_fight(encounter)
        before = with_fresh_sheets(encounter, stored)
        if request and _steps_for(encounter.pk, request):
            return before
        if moves not in (None, before.moves) and any(each.moves_on for each in command.steps()):
            raise Refused("The fight had already moved on, so nothing was done twice.")
        if guard:
            guard(before)
        dice = KeptDice(encounter, before.round, chance)
        after, played = _play(before, command, dice)
        carried, left_alone = encounter.carried, {}
        if carryover.disturbs(encounter, before, after) and (
            moved_on := carryover.take_back(encounter, undoing=False)
        ):
            after, played = _play(carryover.read_again(encounter, before, moved_on), command, dice)
            left_alone = {each.pk: carried[each.pk] for each in moved_on}
        if after.started and not before.started:
            encounter.opening, encounter.started = codec.dump_fight(before), timezone.now()
            encounter.save(update_fields=["opening", "started"])
        undoable = seat.is_gm or not all(each.declares for each in command.steps())
        step = Step(
            encounter=encounter,
            seat=seat,
            request=request,
            label=command.label(before),
            undoable=undoable,
            image={carryover.LEFT_ALONE: left_alone} if left_alone else {},
        )
        record(step, stored, after, played, dice)
        return after


def record(step: Step, stored: Fight, after: Fight, played: Played, dice: KeptDice) -> None:
    """Save a step: the fight, how to undo it, its log and its dice."""
    encounter = step.encounter
    carryover.write(encounter, after)
    if encounter.buttons.pop("redo", None):
        encounter.steps.filter(undone=True).delete()
    step.label = Truncator(step.label).chars(200)
    step.commands = [msgspec.to_builtins(command) for command, _ in played]
    step.image = codec.before_image(stored, after) | (step.image or {})
    step.pk = statements.insert(Step, statements.row_of(step))
    if step.undoable:
        encounter.buttons["undo"] = {"pk": step.pk, "label": step.label}
    if any(events for _, events in played):
        encounter.log_stamp = ids.public_id()
    save_fight(encounter, stored, after)
    entries = [
        {
            "encounter_id": encounter.pk,
            "step_id": step.pk,
            "command": place,
            "struck": False,
            "round": event.round,
            "event": codec.dump_event(event),
        }
        for place, (_, events) in enumerate(played)
        for event in events
    ]
    statements.append(LogEntry, entries)
    dice.record(event for _, events in played for event in events)


@statements.compiled
def _steps_for(encounter_id: str, request: str) -> QuerySet[Step, int]:
    # The constraint's own condition, without which its index would not be used.
    steps = Step.objects.exclude(request="").filter(encounter=encounter_id, request=request)
    return steps.order_by().values_list("pk", flat=True)


def _play(fight: Fight, command: Command, dice: KeptDice) -> tuple[Fight, Played]:
    played = []
    steps: Sequence[Command] = command.steps()
    for each in steps:
        fight, events = engine.apply(fight, each, dice)
        played.append((each, events))
    return fight, played
