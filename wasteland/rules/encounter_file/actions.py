"""Actions as the file writes them: `{"attack": "Grapeshot", "with": "9mm pistol"}`."""

from typing import Any

from msgspec import to_builtins

from .. import reading
from ..actions import HOLD, Action
from ..fight import Fight
from ..refusal import Refused

_ROLLED = ("roll", "modifier", "steps", "hits", "awake")
_KEYS = {
    "attack": (
        "with",
        "else",
        "also",
        "damage_dice",
        "at",
        "range",
        "cover",
        "sneak",
        "charge",
        *_ROLLED,
    ),
    "draw": ("awake",),
    "reload": ("awake",),
    "talk": ("cost", "awake"),
    "use": ("on", "damage_dice", "awake"),
    "cast": ("on", "damage_dice", *_ROLLED),
    "other": ("cost", "cover", *_ROLLED),
}
_FIELDS = {"with": "using", "else": "fallback", "on": "target"}


def read_action(data: Any, where: str) -> Action:
    if not isinstance(data, dict):
        raise Refused(f'{where}: expected an object, such as {{"attack": "Raider 1"}}')
    kind: str = next((key for key in data if key in _KEYS), "")
    if not kind:
        unknown = f"unknown key “{next(iter(data))}”; " if data else ""
        raise Refused(f"{where}: {unknown}an action needs one of the keys {', '.join(_KEYS)}")
    for key in data.keys() - {kind, *_KEYS[kind]}:
        raise Refused(f"{where}: unknown key “{key}”")
    fields = {"kind": kind}
    for key, value in data.items():
        field = _head(kind) if key == kind else _FIELDS.get(key) or key
        if value is not None:
            reading.convert(value, Action.__annotations__[field], f"{where}.{key}")
            fields[field] = value
    return reading.convert(fields, Action, where)


def write_action(action: Action, fight: Fight) -> dict[str, Any]:
    fields = to_builtins(action)
    if action.target:
        fields["target"] = fight.name_of(action.target)
    if action.also:
        fields["also"] = [fight.name_of(key) for key in action.also]
    if action.fallback not in ("", HOLD):
        fields["fallback"] = fight.name_of(action.fallback)
    if action.kind == "talk" and not action.cost:
        fields.pop("cost", None)
    rest = {
        key: fields[field]
        for key in _KEYS[action.kind]
        if (field := _FIELDS.get(key, key)) in fields
    }
    return {action.kind: fields.get(_head(action.kind), ""), **rest}


def _head(kind: str) -> str:
    """The field that an action's own key fills."""
    return "target" if kind == "attack" else "using"
