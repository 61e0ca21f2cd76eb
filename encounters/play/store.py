"""Between the rows and the rules' Fight, in a fixed number of queries."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from msgspec import to_builtins
from msgspec.structs import replace

from wasteland import ids, statements
from wasteland.memo import Memo, Overtaken
from wasteland.rules import codec
from wasteland.rules import combatant as rules
from wasteland.rules.fight import Fight

from ..models import Combatant, Encounter, QueuedAction

_COLUMNS = ("name", "side", "hp", "out")
# The rules never change a fight that they are given. A stamp is random, so a rolled-back save
# leaves only a key that nobody will ask for.
_fights: Memo[Fight] = Memo(256)


def load_fight(encounter: Encounter) -> Fight:
    """The fight as stored. For one that may not have started, see `drafts.current_fight`."""
    while True:
        try:
            return _fights.get(encounter.stamp, lambda: _read(encounter))
        except Overtaken:
            encounter.catch_up()


def _read(encounter: Encounter) -> Fight:
    queues = defaultdict(list)
    for key, action in _queued_actions(encounter.pk):
        queues[key].append(action)
    combatants = {}
    for stamp, key, source, state, sheet, *columns in _combatants(encounter.pk):
        # Read last, so if the stamp still stands, it stood for the queues too.
        if stamp != encounter.stamp:
            raise Overtaken
        if key is not None:
            own = {"id": key, "source": source or "", "queue": queues[key], "sheet": _sheet(sheet)}
            combatants[key] = state | dict(zip(_COLUMNS, columns, strict=True)) | own
    return codec.load_fight(encounter.state | {"combatants": combatants})


@statements.compiled
def _queued_actions(encounter_id: str) -> QuerySet[QueuedAction, tuple[str, Any]]:
    queued = QueuedAction.objects.filter(combatant__encounter=encounter_id)
    return queued.values_list("combatant__key", "action")


@statements.compiled
def _combatants(encounter_id: str) -> QuerySet[Encounter, tuple[Any, ...]]:
    """From the encounter's side, so that one with nobody in it still gives its stamp."""
    columns = [f"combatants__{name}" for name in ("key", "source", "state", "sheet", *_COLUMNS)]
    key, source, state, sheet, *rest = columns
    encounter = Encounter.objects.filter(pk=encounter_id).order_by("combatants__entered")
    return encounter.values_list("stamp", key, source, state, Cast(sheet, TextField()), *rest)


_sheet = lru_cache(maxsize=1024)(codec.load_sheet)


def state_of(fight: Fight) -> dict[str, Any]:
    return codec.dump_fight(replace(fight, combatants={}))


def save_fight(encounter: Encounter, stored: Fight, fight: Fight) -> None:
    """Write what differs from the fight as it was loaded."""
    encounter.state, encounter.round = state_of(fight), fight.round
    stages = Encounter.Stage
    encounter.stage = (
        stages.OVER if fight.outcome else stages.RUNNING if fight.started else stages.PREPARED
    )
    encounter.stamp = ids.public_id()
    played = {name: getattr(encounter, name) for name in Encounter.PLAYED_FIELDS}
    statements.update(Encounter, encounter.pk, played)
    _fights.get(encounter.stamp, lambda: fight)

    if gone := stored.combatants.keys() - fight.combatants.keys():
        encounter.combatants.filter(key__in=gone).delete()
    places = {key: place for place, key in enumerate(stored.combatants)}
    changed = [
        (place, each)
        for place, each in enumerate(fight.combatants.values())
        if each != stored.combatants.get(each.id) or place != places[each.id]
    ]
    rows = [_row(encounter, place, each) for place, each in changed]
    row_ids = statements.upsert(Combatant, rows, unique=("encounter_id", "key"))
    queues = {key: each.queue for key, each in stored.combatants.items()}
    requeued = [each for _, each in changed if each.queue != queues.get(each.id, ())]
    outdated = [row_ids[each.id] for each in requeued if queues.get(each.id)]
    statements.delete(QueuedAction, "combatant_id", outdated)
    actions = [
        {"combatant_id": row_ids[each.id], "place": place, "action": action}
        for each in requeued
        for place, action in enumerate(each.queue)
    ]
    statements.append(QueuedAction, actions)


def _row(encounter: Encounter, place: int, combatant: rules.Combatant) -> statements.Row:
    state = to_builtins(replace(combatant, queue=(), source=""))
    return {
        "encounter_id": encounter.pk,
        "key": state.pop("id"),
        "entered": place,
        "source_id": combatant.source or None,
        **{name: state.pop(name, "") for name in ("sheet", *_COLUMNS)},
        "state": state,
    }
