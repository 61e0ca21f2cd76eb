from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

HOLD = "hold"
Kind = Literal["attack", "draw", "reload", "talk", "use", "cast", "other"]


class Action(Struct, frozen=True, omit_defaults=True):
    """One thing in a queue. Declaring fills in `serial`, `cost` and an attack's `using`."""

    kind: Kind
    using: str = ""
    """The weapon, item or spell; for `other`, what is done; for `talk`, what is said."""
    target: str = ""
    cost: int | None = None
    serial: int = 0
    """Unique among a combatant's actions in a round. Dice are kept under it."""
    implied: bool = False
    """A draw that the rules put in. It comes and goes with its attack."""
    also: tuple[str, ...] = ()
    """The other targets of an area attack."""
    fallback: str = ""
    modifier: int = 0
    at: str = ""
    steps: int = 0
    range: int = 0
    cover: int | None = None
    sneak: bool = False
    charge: bool = False
    roll: int | None = None
    damage_dice: tuple[int, ...] = ()
    awake: int | None = None
    hits: bool | None = None
    """The GM's word on whether it hits, whatever the die says."""

    def afresh(self) -> "Action":
        """The same intention, without this time's dice and rulings."""
        return replace(
            self, serial=0, roll=None, damage_dice=(), awake=None, hits=None, sneak=False
        )


class Deed(Struct, frozen=True):
    """An action that a system knows by name, such as moving or taking cover."""

    name: str
    label: str
    told: str
    """As the log says it: `takes cover`."""
    cost: int
    does: str = ""
    moves: bool = False
    check: str = ""


def deed_called(deeds: dict[str, Deed], text: str) -> Deed | None:
    """The one in the table with this name or label, however it is typed."""
    text = text.strip().lower()
    return deeds.get(text) or next((it for it in deeds.values() if it.label.lower() == text), None)
