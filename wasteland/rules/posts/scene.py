"""What the author of a post can see and has to hand."""

from msgspec import Struct

from ..actions import Action
from ..combatant import Combatant
from ..refusal import Refused
from ..sheet import named
from ..table import Table
from ..words import plural, split_number
from .tokens import Token
from .vocabulary import MISSILES, NEUTER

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
        self.friends = [it.name for key, it in self.seen.items() if self.is_friend(key)]
        weapons = self.me.sheet.weapons
        self.weapons = tuple(it.name for it in weapons)
        self.kinds = {it.name: "item" for it in self.me.sheet.items}
        self.kinds |= {it.name: "spell" for it in self.me.sheet.spells}
        self.kinds |= dict.fromkeys(self.weapons, "weapon")
        self.blades = tuple(it.name for it in weapons if it.skill == "melee")
        self.gauntlets = tuple(it.name for it in weapons if it.skill == "unarmed")
        self.missiles = tuple(
            it.name
            for it in weapons
            if not it.magazine
            and (it.skill == "explosives" or MISSILES.intersection(it.name.lower().split()))
        )
        self.guns = tuple(
            it.name
            for it in weapons
            if it.skill not in _CLOSE and (it.skill != "explosives" or it.magazine)
        )

    def is_friend(self, key: str) -> bool:
        return self.seen[key].side == self.me.side

    def is_hostile(self, name: Token) -> bool:
        return name.tag == "who" and not any(map(self.is_friend, name.choices))

    def is_neuter(self, name: Token) -> bool:
        """Whether a name is a beast's or a machine's, and so goes with `it`."""
        names = [split_number(self.seen[key].name)[0].lower() for key in name.choices]
        return bool(names) and all(f" {it}".endswith(NEUTER) for it in names)

    def standing(self, keys: list[str] | tuple[str, ...]) -> list[Combatant]:
        return self.fight.standing(keys)

    def is_area(self, means: str) -> bool:
        gear = named(self.me.sheet.weapons, means) or named(self.me.sheet.spells, means)
        return bool(gear and gear.area)

    def is_energy(self, means: str) -> bool:
        weapon = named(self.me.sheet.weapons, means)
        return bool(weapon and "energy" in weapon.skill)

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
    several: bool = False
    """It is more than one, and a count must yet be found."""
    fills: bool = False
    """It is repeated for as long as its stated cost, or else the budget, lasts."""
    start: int = 0
    """Where its words begin."""
    aside: bool = False
    listed: bool = False
    again: bool = False
    later: bool = False
    """It opens with `then` or `and`."""
    past: bool = False
    narrated: bool = False
    """It is told in a full sentence, on which a fragment may remark."""
    verbless: bool = False
    vague: bool = False
    """Its verb may only announce an attack: `goes after him`."""
    oblique: bool = False
    """Only its effect is told, so a plain telling of it may follow."""

    @property
    def count(self) -> int:
        return 1 if self.times is None else self.times


def step_before(token: Token, steps: list[Step]) -> Step | None:
    return next((it for it in reversed(steps) if it.start < token.start), None)


def quoted(words: str) -> str:
    return f"“{words if len(words) <= _QUOTED else words[:_QUOTED] + '…'}”"


def unread(words: str) -> str:
    return f"What is done in {quoted(words)}? Put it as a plain order, with any target and count."


def unpriced(words: str, scene: Scene) -> str:
    return f"Is {quoted(words)} an action? If so, give its cost in {scene.units}."


def unsure(words: str, scene: Scene) -> str:
    return f"Does {scene.me.name} do this now: {quoted(words)}? Say so plainly."
