"""What was played since some step, with the moment that each command was meant for."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from wasteland.rules import codec, engine
from wasteland.rules.commands import SHARED, Check, Command, Note, Roll
from wasteland.rules.events import Event
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

from ..models import Encounter, Step
from .dice import KeptDice

# These change nothing in a fight, and their dice are not kept: their lines stay as they are.
ASIDES = (Check, Roll, Note)
Moment = tuple[str, int] | None
Faces = dict[str, tuple[int, int]]
"""The sides and face of a die, by its key."""


class Cue(msgspec.Struct):
    """A command that was played, where it is stored, and how things stood."""

    step: int
    place: int
    command: Command
    label: str = ""
    round: int = 0
    up: frozenset[str] = frozenset()
    critical: Moment = None
    faces: Faces = {}


def moment_of(fight: Fight) -> Moment:
    return (fight.critical.who, fight.critical.die) if fight.critical else None


def up_in(fight: Fight) -> frozenset[str]:
    return frozenset(each.id for each in SYSTEMS[fight.rules].up(fight))


class SameDice(KeptDice):
    """Shows the `faces` given. Reinforcements get the ids that later commands call them by."""

    def __init__(self, encounter: Encounter, past: Fight, now: Fight, faces: Faces) -> None:
        super().__init__(encounter, past.round)
        self.faces = faces
        self.arrivals = [key for key in now.combatants if key not in past.combatants]

    def roll(self, sides: int, key: str) -> int:
        their_sides, face = self.faces.get(key, (0, 0))
        return face if their_sides == sides else super().roll(sides, key)

    def token(self) -> str:
        return self.arrivals.pop(0) if self.arrivals else super().token()


class Script:
    def __init__(self, encounter: Encounter, now: Fight, step: Step) -> None:
        self.encounter, self.now = encounter, now
        self.past, steps = _rewound(encounter, now, step)
        self.first = steps[0]
        self.cues = _cues(steps, now.rules)
        self.faithful = self._rehearse() == now
        """Whether playing it unchanged leads to the fight as it is."""

    def start_of(self, step: int, place: int) -> int:
        """A round that stopped for criticals was one click, which starts before them."""
        at = next(n for n, cue in enumerate(self.cues) if (cue.step, cue.place) == (step, place))
        return next((n for n in range(at, 0, -1) if self.cues[n].critical is None), 0)

    def _rehearse(self) -> Fight:
        logged: dict[tuple[int, int], list[Event]] = defaultdict(list)
        for entry in self.encounter.log.in_force().filter(step__gte=self.first):
            logged[entry.step_id, entry.command].append(codec.load_event(entry.event))
        fight, histories = self.past, list(self._histories())
        dice = SameDice(self.encounter, fight, self.now, {})
        for cue in self.cues:
            if isinstance(cue.command, ASIDES):
                cue.critical = moment_of(fight)
                continue
            cue.round, cue.up, cue.critical = fight.round, up_in(fight), moment_of(fight)
            arrivals = dice.arrivals
            try:
                cue.label = cue.command.label(fight)
                # If no set of dice gives what the log says, the latest stands.
                for dice.faces in (*histories, histories[0]):
                    dice.arrivals = arrivals.copy()
                    after, events = engine.apply(fight, cue.command, dice)
                    if [replace(each, dice=()) for each in events] == logged[cue.step, cue.place]:
                        break
            except Refused:
                continue
            fight = after
            cue.faces = {
                die.key: (die.sides, die.face) for each in events for die in each.dice if die.key
            }
        return fight

    def _histories(self) -> Iterator[Faces]:
        """The latest dice, then those before each reroll, whose correction may have been undone."""
        rolls = self.encounter.rolls.filter(round__gte=self.past.round - 1).exclude(key="")
        rows = list(rolls.values_list("key", "sides", "face", "created", "again"))
        yield {key: (sides, face) for key, sides, face, *_ in rows}
        for cutoff in sorted({created for *_, created, again in rows if again}, reverse=True):
            yield {key: (sides, face) for key, sides, face, at, _ in rows if at < cutoff}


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


def _cues(steps: list[Step], rules: str) -> list[Cue]:
    kinds = {kind.verb(): kind for kind in SHARED + SYSTEMS[rules].commands}
    cues: list[Cue] = []
    for step in steps:
        if step.corrects_id:
            cues = [
                cue
                for cue in cues
                if cue.step < step.corrects_id or isinstance(cue.command, ASIDES)
            ]
        cues += (
            Cue(step.pk, place, msgspec.convert(data, kinds[data["do"]]))
            for place, data in enumerate(step.commands)
        )
    return cues
