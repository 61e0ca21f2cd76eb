"""Fix it and keep the dice: go back to a line of the log, correct it, and play on from there.

A correction is one more step, whose before-image is the fight as it stood. Nothing is erased:
the lines that it replaces are struck, and undoing it brings them back.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from wasteland.campaigns.models import Seat
from wasteland.rules import codec, engine
from wasteland.rules.commands import SHARED, Amend, Check, Command, Note, Roll
from wasteland.rules.events import Attacked
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

from ..models import Encounter, LogEntry, Step
from . import carryover
from .dice import KeptDice, forget_dice
from .execute import Played, record
from .lock import locked
from .store import load_fight
from .undo import next_undo, undo

# These change nothing in a fight, and their dice are not kept: their lines stay as they are.
_ASIDES = (Check, Roll, Note)
Moment = tuple[str, int] | None


class _Cue(msgspec.Struct):
    """A command that was played, and where it is stored."""

    step: int
    place: int
    command: Command
    critical: Moment = None
    """The critical that was waiting when it was played."""


class _SameArrivals(KeptDice):
    """Reinforcements get the ids that they had, which later commands call them by."""

    def __init__(self, encounter: Encounter, past: Fight, now: Fight) -> None:
        super().__init__(encounter, past.round)
        self._arrivals = (key for key in now.combatants if key not in past.combatants)

    def token(self) -> str:
        return next(self._arrivals, None) or super().token()


def go_back(*, encounter: Encounter, entry_id: int, afresh: bool) -> Fight:
    """Undo everything from a line's step on, for the GM to put right by hand."""
    with locked(encounter):
        entry = _entry(encounter, entry_id)
        while (step := next_undo(encounter)) and step.pk >= entry.step_id:
            undo(encounter=encounter)
        fight = load_fight(encounter)
        if afresh:
            forget_dice(encounter, fight.round)
        return fight


def correct(
    *,
    encounter: Encounter,
    seat: Seat,
    entry_id: int,
    ruling: dict[str, Any],
    edits: Sequence[Command],
    afresh: bool,
) -> Fight:
    """Play again from an attack's line, with a `ruling` on that attack and other `edits` first."""
    with locked(encounter):
        entry, now = _entry(encounter, entry_id), load_fight(encounter)
        past, steps = _rewound(encounter, now, entry.step)
        script = _script(steps, now.rules)
        target = next(
            n
            for n, cue in enumerate(script)
            if (cue.step, cue.place) == (entry.step_id, entry.command)
        )
        _note_criticals(script, past, _SameArrivals(encounter, past, now))
        # A round that stopped for criticals was one click, and is corrected from its start.
        start = next(n for n in range(target, -1, -1) if script[n].critical is None)
        if afresh:
            forget_dice(encounter, entry.round)
        dice = _SameArrivals(encounter, past, now)
        played: Played = []
        fight, _ = _play(past, script[:start], dice, played)
        for fix in (*edits, *_rule(fight, script[start], codec.load_event(entry.event), ruling)):
            fight, events = engine.apply(fight, fix, dice)
            played.append((fix, events))
        fight, left_out = _play(fight, script[start:], dice, played)
        note = Note(text=_account(entry.round, left_out, afresh=afresh))
        played.append((note, engine.apply(fight, note, dice)[1]))

        if carryover.disturbs(encounter, now, fight):
            carryover.take_back(encounter, undoing=True)
        step = Step(
            encounter=encounter,
            seat=seat,
            label=f"Correcting round {entry.round}",
            corrects=steps[0],
        )
        record(step, now, fight, played, dice)
        asides = {(cue.step, cue.place) for cue in script if isinstance(cue.command, _ASIDES)}
        old = (
            encounter.log.in_force()
            .filter(step__gte=steps[0], step__lt=step)
            .values_list("pk", "step", "command")
        )
        replaced = [key for key, *cue in old if tuple(cue) not in asides]
        LogEntry.objects.filter(pk__in=replaced).update(replaced_by=step, struck=True)
        return fight


def _entry(encounter: Encounter, entry_id: int) -> LogEntry:
    entry: LogEntry | None = (
        encounter.log.in_force().select_related("step").filter(pk=entry_id).first()
    )
    if entry is None:
        raise Refused("That line is no longer in the log.")
    return entry


def _rewound(encounter: Encounter, fight: Fight, step: Step) -> tuple[Fight, list[Step]]:
    """The fight before a step, and the steps since: from further back if it corrects others."""
    first, steps = step.pk, []
    for each in encounter.steps.filter(undone=False).reverse().iterator(50):
        if each.pk < first and not fight.critical:
            break
        first = min(first, each.corrects_id or each.pk)
        fight = codec.restore(fight, each.image)
        steps.append(each)
    return fight, steps[::-1]


def _script(steps: list[Step], rules: str) -> list[_Cue]:
    kinds = {kind.verb(): kind for kind in SHARED + SYSTEMS[rules].commands}
    script: list[_Cue] = []
    for step in steps:
        if step.corrects_id:
            script = [
                cue
                for cue in script
                if cue.step < step.corrects_id or isinstance(cue.command, _ASIDES)
            ]
        script += (
            _Cue(step.pk, place, msgspec.convert(data, kinds[data["do"]]))
            for place, data in enumerate(step.commands)
        )
    return script


def _moment(fight: Fight) -> Moment:
    return (fight.critical.who, fight.critical.die) if fight.critical else None


def _note_criticals(script: list[_Cue], fight: Fight, dice: KeptDice) -> None:
    for cue in script:
        cue.critical = _moment(fight)
        with suppress(Refused):
            fight, _ = engine.apply(fight, cue.command, dice)


def _rule(fight: Fight, cue: _Cue, event: object, ruling: dict[str, Any]) -> list[Command]:
    """The ruling goes on the queued attack; or into the command, if that declares it too."""
    if not ruling or not isinstance(event, Attacked):
        return []
    action = getattr(cue.command, "action", None)
    if action and all(each.serial != event.serial for each in fight[event.who].queue):
        cue.command = replace(cue.command, action=replace(action, **ruling))
        engine.apply(fight, cue.command, engine.scratch(fight).dice)  # Refuses an impossible die.
        return []
    return [Amend(who=event.who, serial=event.serial, **ruling)]


def _play(fight: Fight, script: list[_Cue], dice: KeptDice, played: Played) -> tuple[Fight, int]:
    """Play what still makes sense. Also returns how many commands no longer did."""
    left_out = 0
    for place, cue in enumerate(script):
        if isinstance(cue.command, _ASIDES):
            continue
        if fight.critical and cue.critical is None:  # A new critical: that is for the GM.
            return fight, left_out + len(script) - place
        if cue.command.moves_on and cue.critical != _moment(fight):
            continue  # A ruling on a critical that no longer happens.
        try:
            fight, events = engine.apply(fight, cue.command, dice)
            played.append((cue.command, events))
        except Refused:
            left_out += 1
    return fight, left_out


def _account(number: int, left_out: int, *, afresh: bool) -> str:
    account = f"Round {number} was corrected and played again, with {'fresh' if afresh else 'the same'} dice."
    return account + (
        f" Of what followed, {left_out} steps could not be played and were left out."
        if left_out
        else ""
    )
