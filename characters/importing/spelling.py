"""A reading in an encounter file's keys, with no default left unsaid."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from wasteland.rules.combatant import Side

from ..records import Record, numbers_of
from .reading import Reading


def spelt_out(reading: Reading, side: Side) -> dict[str, Any]:
    found = {"characters": [_combatant(each, side) for each in reading.records]}
    return found | ({"weapons": _plain(reading.weapons)} if reading.weapons else {})


def _combatant(record: Record, side: Side) -> dict[str, Any]:
    return {
        "name": record.name,
        "side": side,
        **{name: _plain(value) for name, value in numbers_of(record).items()},
        "hp": record.max_hp,
        "drawn": record.weapons[0].name if record.weapons else None,
        "hidden": False,
    }


def _plain(value: Any) -> Any:
    """msgspec's own `to_builtins` would leave the defaults out."""
    if isinstance(value, Struct):
        return {name: _plain(each) for name, each in asdict(value).items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
