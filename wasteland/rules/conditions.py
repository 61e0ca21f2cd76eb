from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from . import limits
from .attributes import ABBREVIATIONS, Attribute
from .words import counted, signed

Change = Annotated[int, Meta(ge=-30, le=30)]


class Condition(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: limits.Name
    changes: dict[Attribute, Change] = {}
    dt: limits.Modifier = 0
    budget: limits.Modifier = 0
    attacks: limits.Modifier = 0
    """On the attack rolls that the bearer makes; more is better for the bearer."""
    attacked: limits.Modifier = 0
    """On the attack rolls made at the bearer; less is better for the bearer."""
    hurts: limits.Amount = 0
    hides: bool = False
    rounds: limits.Positive | None = None
    """Rounds left, counting the current one."""
    until_start_of: str | None = None
    until_end_of: str | None = None
    until: Literal["moves", "stands"] | None = None

    @property
    def anchor(self) -> str | None:
        return self.until_start_of or self.until_end_of

    @property
    def lasting(self) -> bool:
        """Whether it follows a character out of the fight."""
        return not (self.rounds or self.anchor or self.until or self.hides)

    def effect(self, unit: str) -> str:
        parts = [f"{ABBREVIATIONS[name]} {signed(by)}" for name, by in self.changes.items() if by]
        numbers = {
            "DT": self.dt,
            unit if unit.isupper() else f"{unit}s": self.budget,
            "attacks made": self.attacks,
            "attacks received": self.attacked,
        }
        parts += [f"{what} {signed(by)}" for what, by in numbers.items() if by]
        if self.hurts:
            parts.append(f"{self.hurts} damage a turn")
        if self.hides:
            parts.append("hidden")
        return ", ".join(parts)

    def ending(self, name_of: Callable[[str], str] = str) -> str:
        if self.rounds == 1:
            return "until this round ends"
        if self.rounds:
            return f"for {counted(self.rounds, 'round')}"
        if self.anchor:
            edge = "starts" if self.until_start_of else "ends"
            return f"until {name_of(self.anchor)}’s turn {edge}"
        if self.until:
            return "until they move" if self.until == "moves" else "until they stand"
        return "until they attack" if self.hides else "until removed"


COVER = "In cover"
PRONE = Condition(name="Prone", attacks=-10, attacked=-10, until="stands")
STEALTHED = Condition(name="Stealthed", hides=True)
READY_IN_ANY_SYSTEM = (
    PRONE,
    STEALTHED,
    Condition(name="Poisoned", changes={"strength": -1}, hurts=12, rounds=3),
    Condition(name="Burning", hurts=20, rounds=2),
    Condition(name="Bleeding", hurts=10, rounds=3),
    Condition(name="Blinded", attacks=-30, rounds=2),
    Condition(name="Buck", changes={"strength": 2, "endurance": 1}, rounds=5),
    Condition(name="Dash", changes={"agility": 2}, rounds=5),
    Condition(name="Mint-als", changes={"intelligence": 2, "perception": 2}, rounds=10),
    Condition(name="Med-X", dt=5, rounds=5),
    Condition(name="Stampede", changes={"strength": 3, "intelligence": -2}, dt=3, rounds=4),
)
