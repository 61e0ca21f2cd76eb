"""What the author of a post can see and has to hand."""

from msgspec import Struct

from ..actions import Action
from ..combatant import Combatant
from ..refusal import Refused
from ..sheet import named
from ..table import Table
from ..words import plural

_CLOSE = ("melee", "unarmed")
_QUOTED = 120


class Scene:
    def __init__(self, table: Table, who: str) -> None:
        self.table = table
        self.fight = table.fight
        self.me = self.fight[who]
        self.deeds = self.table.system.deeds(self.fight)
        self.unit = self.table.system.unit
        self.units = self.unit if self.unit.isupper() else plural(self.unit)
        self.seen = {
            each.id: each
            for each in self.fight.roster
            if not (each.unseen and self.me.side == "party")
        }
        self.foes = [key for key, each in self.seen.items() if self.me.opposes(each)]
        weapons = self.me.sheet.weapons
        self.weapons = tuple(it.name for it in weapons)
        self.blades = tuple(it.name for it in weapons if it.skill == "melee")
        self.gauntlets = tuple(it.name for it in weapons if it.skill == "unarmed")
        self.bombs = tuple(it.name for it in weapons if it.skill == "explosives")
        self.guns = tuple(
            it.name
            for it in weapons
            if it.skill not in _CLOSE and (it.skill != "explosives" or it.magazine)
        )

    def is_friend(self, key: str) -> bool:
        return self.seen[key].side == self.me.side

    def standing(self, keys: list[str] | tuple[str, ...]) -> list[Combatant]:
        return self.fight.standing(keys)

    def is_area(self, means: str) -> bool:
        gear = named(self.me.sheet.weapons, means) or named(self.me.sheet.spells, means)
        return bool(gear and gear.area)

    def allows(self, action: Action) -> bool:
        try:
            self.table.system.vet(self.fight, self.me, action)
        except Refused:
            return False
        return True


class Step(Struct):
    """An action as the post has it, perhaps repeated and perhaps with a price."""

    action: Action
    words: str
    sentence: int
    times: int | None = None
    stated: int | None = None
    each: bool = False
    """The stated cost is for each repetition."""
    fills: bool = False
    """It is repeated for as long as the budget lasts."""
    aside: bool = False
    listed: bool = False
    again: bool = False
    oblique: bool = False
    """Only its effect is told, so a plain telling of it may follow."""

    @property
    def count(self) -> int:
        return 1 if self.times is None else self.times


def quoted(words: str) -> str:
    return f"“{words if len(words) <= _QUOTED else words[:_QUOTED] + '…'}”"
