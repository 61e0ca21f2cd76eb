"""The same fight, with more or fewer of one kind of enemy."""

from collections import Counter

from msgspec.structs import replace

from .. import limits
from ..combatant import Combatant
from ..commands import Command, Join, Remove
from ..entrant import Vitals, entrant_of
from ..fight import Fight
from ..refusal import Refused, require_between


def enemy_kinds(fight: Fight) -> list[str]:
    """The most numerous first."""
    kinds = Counter(each.kind for each in fight.roster if each.side == "enemy")
    return [kind for kind, _ in kinds.most_common()]


def squad_of(fight: Fight, kind: str) -> list[Combatant]:
    if squad := [each for each in fight.roster if each.side == "enemy" and each.kind == kind]:
        return squad
    raise Refused(f"There is no enemy of the kind “{kind}”.")


def room_for(fight: Fight, kind: str) -> int:
    return limits.COMBATANTS - len(fight.roster) + len(squad_of(fight, kind))


def resizing(fight: Fight, kind: str, count: int) -> tuple[Command, ...]:
    """The commands that leave `count` of them."""
    squad = squad_of(fight, kind)
    require_between(count, 1, room_for(fight, kind), "The number", "count")
    if count < len(squad):
        return (Remove(who=tuple(each.id for each in squad[count:])),)
    if count == len(squad):
        return ()
    another = replace(entrant_of(squad[-1]), name=kind, vitals=Vitals())
    return (Join(combatant=another, count=count - len(squad), source=squad[-1].source),)
