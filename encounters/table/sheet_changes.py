"""What a player changed on their sheet, for the GM to read."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from characters.records import Record

_PROSE = ("notes", "abilities", "tactics")


def changes(before: Record, after: Record) -> list[str]:
    old, new = dict(_flat(before)), dict(_flat(after))
    found = []
    for name in (name for name in old | new if old.get(name) != new.get(name)):
        thing = name.partition(": ")[0]
        if name in _PROSE:
            found.append(f"{name} rewritten")
        elif thing != name and (name not in old or name not in new):
            found.append(f"{thing} {'added' if name in new else 'removed'}")
        else:
            found.append(f"{name.replace('_', ' ')} {old.get(name) or 0} → {new.get(name) or 0}")
    return list(dict.fromkeys(found))


def _flat(record: Record) -> Iterator[tuple[str, Any]]:
    fields = asdict(record)
    yield from asdict(fields.pop("special")).items()
    yield from fields.pop("skills").items()
    for piece in (*fields.pop("weapons"), *fields.pop("items"), *fields.pop("spells")):
        yield from ((f"{piece.name}: {name}", value) for name, value in asdict(piece).items())
    yield from fields.items()
