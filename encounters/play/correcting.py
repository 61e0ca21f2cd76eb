"""Fix it and keep the dice: go back to a line of the log, correct it, and play on from there.

A correction is one more step, whose before-image is the fight as it stood. Nothing is erased:
the lines that it replaces are struck, and undoing it brings them back.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wasteland.campaigns.models import Seat
from wasteland.rules import codec, engine, tactics
from wasteland.rules.commands import Amend, Command, Declare, Note, Resolve
from wasteland.rules.events import Attacked, Event
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.words import counted

from ..models import Encounter, LogEntry, Step
from . import carryover
from .dice import forget_dice
from .execute import Played, record
from .lock import locked
from .script import ASIDES, Cue, SameDice, Script, moment_of, up_in
from .store import load_fight
from .undo import next_undo, undo

MOST_NAMED = 12


def go_back(*, encounter: Encounter, seat: Seat, entry_id: int, afresh: bool) -> Fight:
    """Take back everything from a line's step on, for the GM to put right by hand."""
    with locked(encounter):
        entry = _entry(encounter, entry_id)
        if entry.step.corrects_id:
            # Undoing a correction would bring back all that it had replaced.
            replay = _Replay(encounter, entry, afresh=afresh)
            replay.left_out += (cue for cue in replay.rest if cue.command.declares)
            replay.apply(Note(text=f"Went back to round {replay.fight.round}."))
            return replay.save(seat, f"Going back to round {replay.fight.round}")
        if (step := next_undo(encounter)) is None or step.pk < entry.step_id:
            raise Refused("A player declared that, so it stays. Edit their queue instead.")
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
        entry = _entry(encounter, entry_id)
        replay = _Replay(encounter, entry, afresh=afresh)
        replay.apply(*edits)
        replay.apply(*_rule(replay.fight, replay.rest[0], codec.load_event(entry.event), ruling))
        replay.play(replay.rest)
        dice = "fresh" if afresh else "the same"
        replay.apply(
            Note(text=f"Round {entry.round} was corrected and played again, with {dice} dice.")
        )
        return replay.save(seat, f"Correcting round {entry.round}")


def _entry(encounter: Encounter, entry_id: int) -> LogEntry:
    entry: LogEntry | None = (
        encounter.log.in_force().select_related("step").filter(pk=entry_id).first()
    )
    if entry is None:
        raise Refused("That line is no longer in the log.")
    return entry


class _Replay:
    """The fight just before a line's click, and the `rest` that was played from there."""

    def __init__(self, encounter: Encounter, entry: LogEntry, *, afresh: bool) -> None:
        self.encounter = encounter
        script = self.script = Script(encounter, load_fight(encounter), entry.step)
        start = script.start_of(entry.step_id, entry.command)
        before, self.rest = script.cues[:start], script.cues[start:]
        if afresh:
            forget_dice(encounter, entry.round)
        kept = before if afresh else script.cues
        faces = {key: face for cue in kept for key, face in cue.faces.items()}
        # Put away or not, these are in force, and must not be recorded as rolled again.
        encounter.rolls.filter(key__in=faces, kept=False).update(kept=True)
        self.dice = SameDice(encounter, script.past, script.now, faces)
        self.fight = script.past
        self.played: Played = []
        self.left_out: list[Cue] = []
        self.play(before)

    def apply(self, *commands: Command) -> None:
        for command in commands:
            self.fight, events = engine.apply(self.fight, command, self.dice)
            self.played.append((command, events))

    def play(self, cues: list[Cue]) -> None:
        """Play what still makes sense, and stop where there is something new for the GM."""
        cues = [cue for cue in cues if not isinstance(cue.command, ASIDES)]
        for place, cue in enumerate(cues):
            if _is_early(self.fight, cue):
                self.left_out += cues[place:]
                return
            if _is_past(self.fight, cue):
                self.left_out.append(cue)
                continue
            try:
                self.apply(cue.command)
            except Refused:
                self.left_out.append(cue)

    def save(self, seat: Seat, label: str) -> Fight:
        encounter, script = self.encounter, self.script
        if self.left_out:
            self.apply(Note(text=_account(self.left_out)))
        if not script.faithful:
            self.apply(Note(text="Not everything could be played exactly as it was: check it."))
        if carryover.disturbs(encounter, script.now, self.fight):
            carryover.take_back(encounter, undoing=True)
        step = Step(encounter=encounter, seat=seat, label=label, corrects=script.first)
        record(step, script.now, self.fight, self.played, self.dice)
        asides = {(cue.step, cue.place) for cue in script.cues if isinstance(cue.command, ASIDES)}
        old = encounter.log.in_force().filter(step__gte=script.first, step__lt=step)
        replaced = [
            key for key, *cue in old.values_list("pk", "step", "command") if (*cue,) not in asides
        ]
        LogEntry.objects.filter(pk__in=replaced).update(replaced_by=step, struck=True)
        return self.fight


def _is_early(fight: Fight, cue: Cue) -> bool:
    """Something that did not happen before must come first: a critical, or a survivor's turn."""
    if fight.critical:
        return cue.critical is None
    if fight.outcome or fight.round != cue.round:
        return not fight.outcome and fight.round < cue.round
    still_to_act = any(not each.done for each in fight.standing(cue.up & fight.combatants.keys()))
    return cue.command.moves_on and still_to_act and not cue.up & up_in(fight)


def _is_past(fight: Fight, cue: Cue) -> bool:
    """Its moment no longer comes. Played now, it would use up someone else's turn."""
    command = cue.command
    if not command.moves_on:
        return False
    if cue.critical or fight.critical:
        return cue.critical != moment_of(fight)
    if fight.round > cue.round:
        return True
    up = up_in(fight)
    decided = all(fight[key].queue or fight[key].standing_order for key in up)
    if command == Resolve(pace="queued") and decided:
        return False
    return bool(cue.up) and not cue.up & up


def _rule(fight: Fight, cue: Cue, event: Event, ruling: dict[str, Any]) -> list[Command]:
    """The ruling goes on the queued attack; or into the command, if that declares it too."""
    if not ruling or not isinstance(event, Attacked):
        return []
    amend = Amend(who=event.who, serial=event.serial, **ruling)
    if any(each.serial == event.serial for each in fight[event.who].queue):
        return [amend]
    if action := getattr(cue.command, "action", None):
        cue.command = replace(cue.command, action=replace(action, **ruling))
        engine.apply(fight, cue.command, engine.scratch(fight).dice)  # Refuses an impossible die.
        return []
    return [*_standing_order_spelt_out(fight, event.who), amend]


def _standing_order_spelt_out(fight: Fight, who: str) -> list[Command]:
    """It makes its queue only as the turn comes, which is too late for a ruling."""
    table = engine.scratch(fight)
    combatant = table.fight[who]
    tactics.follow_standing_order(table, combatant)
    if combatant.queue == fight[who].queue:
        return []
    order = tactics.STANDING_ORDERS[combatant.standing_order]
    return [
        Note(
            text=f"{combatant.name} follows a standing order: {order}.",
            secret=combatant.hidden or combatant.side != "party",
        ),
        Declare(who=who, actions=tuple(each for each in combatant.queue if not each.implied)),
    ]


def _account(left_out: list[Cue]) -> str:
    named = "; ".join(cue.label or cue.command.verb() for cue in left_out[:MOST_NAMED])
    more = f"; and {len(left_out) - MOST_NAMED} more" * (len(left_out) > MOST_NAMED)
    return f"Of what followed, {counted(len(left_out), 'step')} could not be played: {named}{more}."
