"""From a round's events to what the log shows: grouped by who acted, with squads folded."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from wasteland.rules import codec
from wasteland.rules.events import Attacked, Event, Line
from wasteland.rules.secrets import Reader
from wasteland.rules.words import counted, listed, squad_name
from wasteland.statements import compiled

from ..models import Encounter, LogEntry

FOLD_FROM = 3
"""How many of a kind must attack in a round for their fire to fold to one line."""
_EVERY_ROUND = 2**31 - 1
Logged = tuple[str, Event]


@dataclass
class Passage:
    """A heading, and the rolls under it. Each roll has its log entry's id, for the GM alone."""

    who: str
    side: str
    heading: str
    secret: bool = False
    key: str = ""
    rolls: list[tuple[str, Line]] = field(default_factory=list)
    folded: list["Passage"] = field(default_factory=list)


def read_events(encounter: Encounter, reader: Reader, number: int | None = None) -> list[Logged]:
    if (number or 0) > _EVERY_ROUND:
        return []
    entries = _entries(encounter.pk, *((0, _EVERY_ROUND) if number is None else (number, number)))
    events = ((key, codec.read_event(text)) for key, text in entries)
    return [(str(key) if reader.gm else "", event) for key, event in events if reader.reads(event)]


@compiled
def _entries(encounter_id: str, first: int, last: int) -> QuerySet[LogEntry, tuple[int, str]]:
    entries = LogEntry.objects.in_force().filter(encounter=encounter_id, round__range=(first, last))
    return entries.values_list("pk", Cast("event", TextField()))


def passages(logged: Iterable[Logged], reader: Reader) -> list[Passage]:
    """Every line, in order. A deed with no roll joins the heading of the next that has one."""
    found: list[Passage] = []
    for (who, secret), run in groupby(logged, lambda each: (each[1].who, each[1].secret)):
        side = reader.fight.combatants[who].side if who else ""
        passage, last = None, None
        for key, event in run:
            line = event.line(reader)
            # A ruling belongs under its critical, whose heading may say why the target changed.
            if passage and last and line.detail and last.startswith(f"{line.deed}, as "):
                passage.rolls.append((key, line))
                continue
            if passage is None or not who or (passage.rolls and line.deed != last):
                passage = Passage(reader.name(who) if who else "", side, line.deed, secret, key)
                found.append(passage)
            elif line.deed != last or not line.detail:
                passage.heading += f"; {line.deed}"
            last = line.deed
            if line.detail:
                passage.rolls.append((key, line))
    return found


def folded(logged: list[Logged], reader: Reader) -> list[Passage]:
    """As `passages`, with initiative and each squad's fire gathered where they first appear."""
    combatants = reader.fight.combatants

    def squad(event: Event) -> tuple[str, str, bool] | None:
        if not isinstance(event, Attacked) or combatants[event.who].side == "party":
            return None
        return combatants[event.who].side, combatants[event.who].kind, event.secret

    # The latest turn of a round in play is what the GM is reading out, so it stays in sight.
    settled = len(logged)
    if logged and logged[-1][1].round == reader.fight.round and not reader.fight.outcome:
        while settled and logged[settled - 1][1].who == logged[-1][1].who:
            settled -= 1
    members = Counter(
        kind for kind, _ in {(squad(event), event.who) for _, event in logged[:settled]} if kind
    )
    folds: dict[object, list[Logged]] = {}
    sequence: list[tuple[object, list[Logged]]] = []
    for place, each in enumerate(logged):
        kind = squad(each[1]) if place < settled else None
        key = each[1].topic or (kind if kind and members[kind] >= FOLD_FROM else None)
        if key and key in folds:
            folds[key].append(each)
        elif not key and sequence and not sequence[-1][0]:
            sequence[-1][1].append(each)
        else:
            sequence.append((key, [each]))
            folds[key] = sequence[-1][1]
    return [
        passage
        for key, run in sequence
        for passage in ([_fold(key, run, reader)] if key else passages(run, reader))
    ]


def _fold(key: object, run: list[Logged], reader: Reader) -> Passage:
    inside = passages(run, reader)
    if isinstance(key, str):
        return Passage("", "", key, folded=inside)
    attacks = [event for _, event in run if isinstance(event, Attacked)]
    dealt: Counter[str] = Counter()
    stopped = 0
    for attack in attacks:
        if attack.blow and reader.knows(attack.whom):
            dealt[reader.name(attack.whom)] += attack.blow.dealt
            stopped += attack.blow.before_dt - attack.blow.dealt
    fallen = [
        reader.name(each.whom)
        for each in attacks
        if each.harm and each.harm.outcome in ("down", "dead")
    ]
    parts = [
        counted(sum(bool(each.die) for each in attacks), "shot"),
        counted(sum(each.hit for each in attacks), "hit"),
        *(f"{damage} to {name}" for name, damage in dealt.items()),
        f"{stopped} stopped by DT" * bool(stopped),
        f"{listed(dict.fromkeys(fallen))} out" * bool(fallen),
    ]
    who = squad_name(list(dict.fromkeys(reader.name(each.who) for each in attacks)))
    return Passage(
        f"{who}:", inside[0].side, ", ".join(filter(None, parts)), attacks[0].secret, folded=inside
    )


def tally(logged: list[Logged]) -> str:
    attacks = [event for _, event in logged if isinstance(event, Attacked) and event.die]
    return (
        f"{counted(len(attacks), 'attack')}, {counted(sum(each.hit for each in attacks), 'hit')}"
        if attacks
        else ""
    )
