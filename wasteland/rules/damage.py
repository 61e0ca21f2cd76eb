"""The terms of a hit's arithmetic, from the dice to what is left after DT."""

from fractions import Fraction
from functools import lru_cache
from math import prod

from msgspec import Struct

from .body import TORSO
from .words import counted, figure


class Part(Struct, frozen=True, array_like=True):
    """One term of the damage: `11`, from `7, 4`; or `18`, from `STR`."""

    value: int
    note: str = ""


class Blow(Struct, omit_defaults=True):
    target: str
    rolled: int
    dt: int | None = None
    """None where DT does not apply."""
    ignored: int = 0
    multipliers: tuple[float, ...] = ()
    at: str = TORSO
    parts: tuple[Part, ...] = ()

    @property
    def before_dt(self) -> int:
        if not self.multipliers:
            return self.rolled
        above, below = _ratio(self.multipliers)
        return self.rolled * above // below

    @property
    def dealt(self) -> int:
        return after_dt(self.before_dt, self.dt, self.ignored)

    @property
    def rolled_working(self) -> str:
        """Everything before DT: `(20 + 11 [7, 4]) × 2`."""
        text = summed(self.parts) if self.parts else str(self.rolled)
        if self.multipliers and len(self.parts) > 1:
            text = f"({text})"
        return text + "".join(f" × {figure(by)}" for by in self.multipliers)

    @property
    def dt_working(self) -> str:
        if self.dt is None:
            return ", no DT"
        if self.ignored and self.dt:
            return f" − ({self.dt} − {min(self.dt, self.ignored)}) DT"
        return f" − {self.dt} DT"


class Harm(Struct, omit_defaults=True):
    """What damage or healing came to. Filled in as it lands, which may be after the roll."""

    hp: int | None = None
    """Hit points left."""
    wounds: int | None = None
    per_wound: int = 0
    capped: bool = False
    """The location could take no more wounds."""
    outcome: str = ""
    """`down`, `dead`, `crippled` and the like, if this changed it."""

    def wound_working(self, damage: int) -> str:
        if self.wounds is None:
            return ""
        if self.capped and not self.wounds:
            return (
                f"{damage}/{self.per_wound} = {damage // self.per_wound}, but it can take no more"
            )
        capped = f"{damage // self.per_wound}, but it can take only " if self.capped else ""
        return f"{damage}/{self.per_wound} = {capped}{counted(self.wounds, 'wound')}"


def after_dt(damage: int, dt: int | None, ignored: int) -> int:
    if dt is not None and dt > ignored:
        damage -= dt - ignored
    return damage if damage > 0 else 0


def summed(parts: tuple[Part, ...]) -> str:
    text = "".join(
        f" {'+' if part.value >= 0 else '−'} {abs(part.value)}{part.note and f' [{part.note}]'}"
        for part in parts
    )
    return text[3:] if text.startswith(" + ") else f"−{text[3:]}"


@lru_cache(maxsize=256)
def _ratio(multipliers: tuple[float, ...]) -> tuple[int, int]:
    """Exact, so that ×1.1 of 10 is 11, and the product is rounded down once."""
    return prod((Fraction(str(by)) for by in multipliers), start=Fraction(1)).as_integer_ratio()
