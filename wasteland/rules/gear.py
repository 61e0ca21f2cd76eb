"""What a sheet carries: weapons, items and spells."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from . import limits
from .attributes import skill_key
from .conditions import Condition
from .expression import parse
from .refusal import Refused

Threshold = limits.Amount | dict[limits.Name, limits.Amount]
Multiplier = Annotated[float, Meta(ge=1, le=limits.MULTIPLIER)]
AttackCost = Annotated[int, Meta(ge=0, le=limits.COST)]
Affliction = limits.Name | Condition | None
"""A condition in full, or the name of one that the system has ready."""


class Gear(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: limits.Name


class Weapon(Gear, frozen=True, kw_only=True):
    skill: limits.Name
    damage: str | int
    ap: AttackCost = 1
    critical: Multiplier = 2
    ignores_dt: limits.Amount = 0
    magazine: limits.Positive | None = None
    spare: limits.Amount | None = None
    range: limits.Positive | None = None
    """One range increment, in feet."""
    area: bool = False
    inflicts: Affliction = None

    def __post_init__(self) -> None:
        parse(str(self.damage))
        _require_unanchored(self.inflicts)
        force_setattr(self, "damage", str(self.damage))
        force_setattr(self, "skill", skill_key(self.skill))


class Remedy(Gear, frozen=True, kw_only=True):
    """What items and spells can do for someone."""

    heals: str = ""
    condition: Affliction = None
    hides: bool = False

    def __post_init__(self) -> None:
        _require_unanchored(self.condition)
        if self.heals:
            parse(self.heals, "heals")


class Item(Remedy, frozen=True, kw_only=True):
    count: limits.Amount = 1
    potion: bool = False
    """A healing potion: against wounds, its strength comes from the medicine rank."""
    dt: Threshold = 0
    worn: bool = False

    @property
    def is_armour(self) -> bool:
        return bool(self.dt)


class Spell(Remedy, frozen=True, kw_only=True):
    ap: AttackCost = 3
    actions: Annotated[int, Meta(ge=1, le=2)] = 1
    damage: str = ""
    area: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.damage:
            parse(self.damage)


def _require_unanchored(affliction: Affliction) -> None:
    if isinstance(affliction, Condition) and affliction.anchor:
        raise Refused("A condition on a sheet cannot wait for someone’s turn. Give it rounds.")
