"""The stock entries as the data files have them."""

import tomllib
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import Struct, to_builtins

from wasteland.rules import gear
from wasteland.rules.reading import convert

from ..records import Record

T = TypeVar("T")
STAT_BLOCK_FILES = ("raiders", "slavers", "ghouls", "robots", "wildlife", "bosses")


class Catalogue(Struct, frozen=True):
    weapons: dict[str, gear.Weapon]
    items: dict[str, gear.Item]
    stat_blocks: dict[str, Record]


def read_catalogue() -> Catalogue:
    weapons = _converted(_tables("weapons"), gear.Weapon)
    items = _converted(_tables("items"), gear.Item)
    blocks = {name: keys for file in STAT_BLOCK_FILES for name, keys in _tables(file).items()}
    for keys in blocks.values():
        keys["weapons"] = [to_builtins(weapons[name]) for name in keys.get("weapons", ())]
        keys["items"] = [
            to_builtins(items[name]) | {"worn": items[name].is_armour}
            for name in keys.get("items", ())
        ]
    return Catalogue(weapons, items, _converted(blocks, Record))


def _tables(file: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{file}.toml").read_text("utf-8"))


def _converted(tables: dict[str, Any], kind: type[T]) -> dict[str, T]:
    return {name: convert(keys | {"name": name}, kind, name) for name, keys in tables.items()}
