"""A table has one row for each name, but a bestiary may have two Raiders.

An export calls the second `Raider (2)`, and an import finds it again under that name.
"""

from collections.abc import Iterable
from itertools import count

from wasteland.rules import limits


def told_apart(entries: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From ids and names, a name for each id that no other has. The first of a name keeps it."""
    names = dict(entries)
    taken = {name.casefold() for name in names.values()}
    seen = set()
    for key, name in names.items():
        if name.casefold() in seen:
            names[key] = _numbered(name, taken)
            taken.add(names[key].casefold())
        seen.add(name.casefold())
    return names


def _numbered(name: str, taken: set[str]) -> str:
    suffixes = (f" ({number})" for number in count(2))
    names = (name[: limits.NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if each.casefold() not in taken)
