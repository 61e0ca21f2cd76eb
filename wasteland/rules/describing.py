"""Queued actions in words."""

from collections.abc import Callable, Sequence
from itertools import groupby

from .actions import Action, Deed
from .means import label_of
from .words import joined, listed, signed

NameOf = Callable[[str], str]


def describe(action: Action, deeds: dict[str, Deed], name_of: NameOf) -> tuple[str, str]:
    """What is done, and to whom: ("Pipe rifle", "at Tin Whistle")."""
    match action.kind:
        case "attack":
            targets = listed(name_of(key) for key in (action.target, *action.also))
            return label_of(action.using), ", ".join([f"at {targets}", *aim_notes(action)])
        case "draw" | "reload":
            return action.kind.capitalize(), action.using
        case "talk":
            return "Talk", f"“{action.using}”" if action.using else ""
        case "use" | "cast":
            return action.using, f"on {name_of(action.target)}" if action.target else ""
        case "other":
            return deeds[action.using].label if action.using in deeds else action.using, ""


def summarise(queue: Sequence[Action], deeds: dict[str, Deed], name_of: NameOf) -> str:
    """`Move; Pipe rifle ×2 at Tin Whistle`."""
    parts = []
    for (what, whom), run in groupby(describe(action, deeds, name_of) for action in queue):
        times = len(list(run))
        parts.append(joined(" ", what, times > 1 and f"×{times}", whom))
    return "; ".join(parts)


def aim_notes(action: Action) -> list[str]:
    notes = [
        action.at,
        f"{action.range} ft" if action.range else "",
        f"{signed(action.steps)} steps" if action.steps else "",
        f"{action.cover}% cover" if action.cover else "",
        "sneak attack" if action.sneak else "",
        "charging" if action.charge else "",
        signed(action.modifier) if action.modifier else "",
    ]
    return [note for note in notes if note]
