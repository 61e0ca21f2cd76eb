"""What rolling initiative has in common in every system."""

from collections.abc import Iterable, Iterator

from .combatant import Combatant
from .dice import require_face
from .table import Table


def throw(
    table: Table, rollers: Iterable[Combatant], typed: dict[str, int], *, squads: bool
) -> Iterator[Combatant]:
    """Give a die to each who needs one, yielding them one at a time to be logged."""
    sides = table.system.initiative_die
    rollers = list(rollers)
    for each in rollers:
        require_face(typed.get(each.id), sides, each.name, "dice")
    shared = {
        (each.side, each.kind): typed[each.id] for each in reversed(rollers) if each.id in typed
    }
    for each in rollers:
        squad = (each.side, each.kind)
        if each.id in typed or each.die is None:
            if squads and squad in shared and each.id not in typed:
                each.die = shared[squad]
            else:
                each.die = table.roll(sides, each.id, "initiative", typed=typed.get(each.id))
                shared.setdefault(squad, each.die)
        yield each
