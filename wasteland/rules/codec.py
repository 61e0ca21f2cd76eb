"""The one way in which the rules' state is stored. Whatever it has written, it must read."""

from functools import reduce
from operator import or_
from typing import Any

import msgspec
from msgspec import to_builtins
from msgspec.structs import asdict

from .combatant import Combatant
from .events import Afflicted, Event, Happened, Healed, Hurt, Rolled
from .fight import Fight
from .options import Options
from .refusal import Refused
from .sheet import Sheet
from .systems import SYSTEMS

VERSION = 1
Data = dict[str, Any]

_EVENTS = [
    Happened,
    Afflicted,
    Hurt,
    Healed,
    Rolled,
    *(kind for system in SYSTEMS.values() for kind in system.events),
]
_EVENT: Any = reduce(or_, _EVENTS)
_EVENT_READER = msgspec.json.Decoder(_EVENT)


def dump_fight(fight: Fight) -> Data:
    # PostgreSQL sorts an object's keys, and the order of entry breaks ties.
    entered = {"entered": list(fight.combatants)} if fight.combatants else {}
    return {"version": VERSION, **to_builtins(fight), **entered}


def load_fight(data: Data) -> Fight:
    require_version(data)
    fight = msgspec.convert(data | {"options": {}}, Fight)
    fight.options = load_options(fight.rules, data["options"])
    entered = msgspec.convert(data.get("entered", []), list[str])
    known = fight.combatants
    fight.combatants = {key: known[key] for key in (*entered, *known) if key in known}
    return fight


def load_options(rules: str, data: Data) -> Options:
    return msgspec.convert(data, SYSTEMS[rules].options_type)


def load_sheet(text: str) -> Sheet:
    return msgspec.json.decode(text, type=Sheet)


def dump_event(event: Event) -> Data:
    data: Data = to_builtins(event)
    data.pop("dice", None)  # The dice have a record of their own, outside undo.
    return data


def load_event(data: Data) -> Event:
    event: Event = msgspec.convert(data, _EVENT)
    return event


def read_event(text: str) -> Event:
    """`load_event` from JSON, several times as fast."""
    event: Event = _EVENT_READER.decode(text)
    return event


def before_image(before: Fight, after: Fight) -> Data:
    """What to put back to get from `after` to `before`: just the fields that differ."""
    fight = {
        name: value for name, value in _differing(before, after).items() if name != "combatants"
    }
    combatants: Data = dict.fromkeys(after.combatants.keys() - before.combatants.keys())
    for key, old in before.combatants.items():
        new = after.combatants.get(key)
        if old != new:
            combatants[key] = _differing(old, new) if new else old
    image = {"version": VERSION, "fight": fight, "combatants": combatants}
    if before.combatants.keys() - after.combatants.keys():
        image["entered"] = list(before.combatants)
    built: Data = to_builtins(image)
    return built


def restore(fight: Fight, image: Data) -> Fight:
    require_version(image)
    bare = dump_fight(msgspec.structs.replace(fight, combatants={}))
    restored = load_fight(bare | image["fight"])
    combatants = dict(fight.combatants)
    for key, fields in image["combatants"].items():
        if fields is None:
            combatants.pop(key, None)
        else:
            now = to_builtins(combatants[key]) if key in combatants else {}
            combatants[key] = msgspec.convert(now | fields, Combatant)
    restored.combatants = {key: combatants[key] for key in image.get("entered", combatants)}
    return restored


def require_version(data: Data) -> None:
    if data["version"] > VERSION:
        raise Refused("This was stored by a newer Wasteland. Upgrade to open it.")


def _differing(old: msgspec.Struct, new: msgspec.Struct) -> Data:
    return {name: value for name, value in asdict(old).items() if value != getattr(new, name)}
