from typing import Literal

from msgspec import Struct

from . import body
from .actions import Action
from .conditions import Condition
from .gear import Item, Weapon
from .sheet import Sheet

Side = Literal["party", "enemy", "neutral"]
Out = Literal["", "down", "dead", "unconscious", "fled", "surrendered", "removed"]
StandingOrder = Literal["", "repeat", "attack", "cover", "nothing"]


class Combatant(Struct, kw_only=True, omit_defaults=True):
    """Fields are replaced, never changed in place, so a shallow copy is a safe one."""

    id: str
    name: str
    side: Side
    sheet: Sheet
    hp: int
    kind: str = ""
    """What a squad has in common: `Raider`, for Raider 1 and Raider 2."""
    unnumbered: bool = False
    """Hidden, and to be numbered when revealed: Raiders 1, 2 and 4 would betray 3."""
    source: str = ""
    """The id of the character or stat block that this was copied from."""
    hidden: bool = False
    out: Out = ""
    position: str = ""

    wounds: dict[str, int] = {}
    conditions: tuple[Condition, ...] = ()
    drawn: str | None = None
    fired: dict[str, int] = {}
    """Rounds missing from each weapon's magazine."""
    reloaded: dict[str, int] = {}
    """Spare rounds taken, for each weapon whose sheet counts them."""
    used: dict[str, int] = {}
    worn: tuple[str, ...] = ()
    luck_spent: int = 0

    die: int | None = None
    shift: int = 0
    initiative: int | None = None
    tiebreak: int = 0

    queue: tuple[Action, ...] = ()
    ready: bool = False
    held: tuple[Action, ...] = ()
    """Declared for the next round, before the GM took this one back."""
    standing_order: StandingOrder = ""
    did: tuple[Action, ...] = ()
    last: tuple[Action, ...] = ()
    spent: int = 0
    done: bool = False
    """Their place in this round has passed."""
    dodge: int | None = None

    @property
    def standing(self) -> bool:
        return not self.out

    @property
    def unseen(self) -> bool:
        """Hidden from the players, who always know where their own party is."""
        return self.hidden and self.side != "party"

    @property
    def queued(self) -> int:
        return sum(action.cost or 0 for action in self.queue)

    @property
    def attacks(self) -> int:
        return sum(condition.attacks for condition in self.conditions)

    @property
    def attacked(self) -> int:
        return sum(each.attacked for each in self.conditions) if self.conditions else 0

    def change_to(self, attribute: str) -> int:
        return sum(
            by for each in self.conditions for name, by in each.changes.items() if name == attribute
        )

    def score(self, attribute: str) -> int:
        score: int = getattr(self.sheet.special, attribute)
        return max(1, score + self.change_to(attribute)) if self.conditions else score

    def rank(self, skill: str) -> int:
        return self.sheet.skills.get(skill, 0)

    def dt(self, location: str = body.TORSO) -> int:
        dt = body.dt_at(self.sheet.dt, location)
        if self.worn:
            dt += sum(
                body.dt_at(it.dt, location) for it in self.sheet.items if it.name in self.worn
            )
        if self.conditions:
            dt = max(0, dt + sum(condition.dt for condition in self.conditions))
        return dt

    def loaded(self, weapon: Weapon) -> int | None:
        if weapon.magazine is None:
            return None
        return max(0, weapon.magazine - self.fired.get(weapon.name, 0))

    def spare(self, weapon: Weapon) -> int | None:
        if weapon.spare is None:
            return None
        return max(0, weapon.spare - self.reloaded.get(weapon.name, 0))

    def count(self, item: Item) -> int:
        return max(0, item.count - self.used.get(item.name, 0))

    def opposes(self, other: "Combatant") -> bool:
        return self.side != other.side and "neutral" not in (self.side, other.side)
