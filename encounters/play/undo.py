"""Undo restores; it does not invert."""

from collections import defaultdict

from msgspec.structs import replace

from wasteland import ids
from wasteland.rules import codec
from wasteland.rules.actions import HOLD, Action
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused

from ..models import Encounter, Step
from . import carryover
from .lock import locked
from .store import load_fight, save_fight


def next_undo(encounter: Encounter) -> Step | None:
    return encounter.steps.filter(undone=False, undoable=True).defer("commands", "image").last()


def next_redo(encounter: Encounter) -> Step | None:
    return encounter.steps.filter(undone=True).defer("commands", "image").first()


def buttons_for(encounter: Encounter) -> dict[str, dict[str, object]]:
    steps = {"undo": next_undo(encounter), "redo": next_redo(encounter)}
    return {name: {"pk": step.pk, "label": step.label} for name, step in steps.items() if step}


def undo(*, encounter: Encounter, step_id: int | None = None) -> Fight:
    """Take back the last step. With `step_id`, only if that is still the last."""
    with locked(encounter):
        step = _expected(next_undo(encounter), step_id, "undo")
        stored = load_fight(encounter)
        restored = codec.restore(stored, step.image)
        _keep_declarations(step, stored, restored)
        return _swap(step, stored, restored)


def redo(*, encounter: Encounter, step_id: int | None = None) -> Fight:
    with locked(encounter):
        step = _expected(next_redo(encounter), step_id, "redo")
        stored = load_fight(encounter)
        return _swap(step, stored, codec.restore(stored, step.image))


def _expected(step: Step | None, step_id: int | None, verb: str) -> Step:
    if step is None:
        raise Refused(f"There is nothing to {verb}.")
    if step_id not in (None, step.pk):
        raise Refused(f"Something else has happened since. Check what the button will {verb} now.")
    return step


def _swap(step: Step, stored: Fight, restored: Fight) -> Fight:
    encounter = step.encounter
    left_alone = step.image.get(carryover.LEFT_ALONE, {})
    carryover.follow(encounter, stored, restored, left_alone, redoing=step.undone)
    step.image = codec.before_image(stored, restored) | {carryover.LEFT_ALONE: left_alone}
    step.undone = not step.undone
    step.save(update_fields=["image", "undone"])
    step.entries.update(struck=step.undone)
    step.replaced.update(struck=not step.undone)
    encounter.buttons, encounter.log_stamp = buttons_for(encounter), ids.public_id()
    save_fight(encounter, stored, restored)
    return restored


def _keep_declarations(step: Step, now: Fight, restored: Fight) -> None:
    """What players have declared since the step is theirs, and stays."""
    theirs = defaultdict(set)
    for image in step.encounter.steps.filter(undoable=False, pk__gt=step.pk).values_list(
        "image", flat=True
    ):
        for key, fields in image["combatants"].items():
            theirs[key].update(fields)
    for key, fields in theirs.items():
        old, new = restored.combatants.get(key), now.combatants.get(key)
        if old is None or new is None or old.out:
            continue
        kept = {name: getattr(new, name) for name in fields}
        if "queue" in kept:
            kept["queue"] = tuple(each for each in new.queue if _can_stand(each, restored))
            if old.queue and old.queue != new.queue and restored.moves != now.moves:
                # The step had resolved their last queue. That comes back; the new one waits.
                kept["held"] = kept.pop("queue")
                kept.pop("ready", None)
        restored.combatants[key] = replace(old, **kept)


def _can_stand(action: Action, fight: Fight) -> bool:
    """False if it names someone whose arrival has just been undone."""
    return all(
        key in fight.combatants
        for key in (action.target, action.fallback, *action.also)
        if key not in ("", HOLD)
    )
