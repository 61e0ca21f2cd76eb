"""Between the rows and the rules' Fight, in a fixed number of queries."""

from collections import defaultdict
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from wasteland import ids
from wasteland.memo import Memo
from wasteland.rules import codec
from wasteland.rules import combatant as rules
from wasteland.rules.fight import Fight

from ..models import Combatant, Encounter, QueuedAction

_COLUMNS = ("name", "side", "hp", "out", "sheet")
# The rules never change a fight that they are given. A stamp is random, so a rolled-back save
# leaves only a key that nobody will ask for.
_fights: Memo[Fight] = Memo(256)


class _Overtaken(Exception):  # noqa: N818 - not an error
    """Someone saved while the rows were being read, so they may be of two different fights."""


def load_fight(encounter: Encounter) -> Fight:
    """The fight as stored. For one that may not have started, see `drafts.current_fight`."""
    while True:
        try:
            return _fights.get(encounter.stamp, lambda: _read(encounter))
        except _Overtaken:
            encounter.refresh_from_db(fields=[*Encounter.PLAYED_FIELDS, "revision"])


def _read(encounter: Encounter) -> Fight:
    queues = defaultdict(list)
    queued = QueuedAction.objects.filter(combatant__encounter=encounter)
    for row_id, action in queued.values_list("combatant", "action"):
        queues[row_id].append(action)
    combatants = {}
    rows = Combatant.objects.filter(encounter=encounter)
    for row_id, key, source, state, *columns in rows.values_list(
        "pk", "key", "source", "state", *_COLUMNS
    ):
        own = {"id": key, "source": source or "", "queue": queues[row_id]}
        combatants[key] = state | dict(zip(_COLUMNS, columns, strict=True)) | own
    if not Encounter.objects.filter(pk=encounter.pk, stamp=encounter.stamp).exists():
        raise _Overtaken
    return codec.load_fight(encounter.state | {"combatants": combatants})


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
    encounter.save(update_fields=Encounter.PLAYED_FIELDS)
    _fights.get(encounter.stamp, lambda: fight)

    if gone := stored.combatants.keys() - fight.combatants.keys():
        encounter.combatants.filter(key__in=gone).delete()
    places = {key: place for place, key in enumerate(stored.combatants)}
    rows = [
        _row(encounter, place, each)
        for place, each in enumerate(fight.combatants.values())
        if each != stored.combatants.get(each.id) or place != places[each.id]
    ]
    # An upsert is some forty times faster here than bulk_update.
    Combatant.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["encounter", "key"],
        update_fields=["entered", "state", *_COLUMNS],
    )
    requeued = [
        row
        for row in rows
        if fight.combatants[row.key].queue != getattr(stored.combatants.get(row.key), "queue", ())
    ]
    if requeued:
        QueuedAction.objects.filter(combatant__in=requeued).delete()
        QueuedAction.objects.bulk_create(
            QueuedAction(combatant=row, place=place, action=to_builtins(action))
            for row in requeued
            for place, action in enumerate(fight.combatants[row.key].queue)
        )


def _row(encounter: Encounter, place: int, combatant: rules.Combatant) -> Combatant:
    state = to_builtins(replace(combatant, queue=(), source=""))
    columns = {name: state.pop(name, "") for name in _COLUMNS}
    return Combatant(
        encounter=encounter,
        key=state.pop("id"),
        entered=place,
        source_id=combatant.source or None,
        state=state,
        **columns,
    )
