from collections.abc import Iterable
from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from . import body, limits
from .attributes import Rank, Special, skill_key
from .gear import Gear, Item, Spell, Threshold, Weapon
from .refusal import Refused

UNARMED = "unarmed"
MAGIC = "magic"
MAX_LEVEL = 100
G = TypeVar("G", bound=Gear)
_GEAR = Meta(max_length=limits.GEAR)


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A character's or a stat block's numbers. Field names are the encounter file's keys."""

    SUGGESTED_HP: ClassVar[str] = "95 + 20 × END + 5 × level"

    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] = 1
    race: limits.Label = "earth pony"
    special: Special = field(default_factory=Special)
    skills: Annotated[dict[limits.Name, Rank], _GEAR] = {}
    hp: limits.Positive | None = None
    dt: Threshold = 0
    natural_damage: limits.Amount = 0
    weapons: Annotated[tuple[Weapon, ...], _GEAR] = ()
    items: Annotated[tuple[Item, ...], _GEAR] = ()
    spells: Annotated[tuple[Spell, ...], _GEAR] = ()
    mook: bool = False
    quick_witted: bool = False
    initiative_modifier: limits.Modifier = 0
    luck_cards: limits.Cost | None = None
    damage_per_wound: limits.Positive | None = None
    locations: Annotated[tuple[limits.Name, ...], Meta(max_length=limits.LOCATIONS)] = ()
    abilities: limits.Notes = ""
    tactics: limits.Notes = ""

    def __post_init__(self) -> None:
        force_setattr(self, "skills", {skill_key(name): rank for name, rank in self.skills.items()})
        _require_distinct([UNARMED, MAGIC, *(gear.name for gear in self.weapons + self.spells)])
        _require_distinct(item.name for item in self.items)
        _require_distinct(self.locations)
        for location in self.locations:
            if "," in location or location != location.strip():
                raise Refused(
                    f"“{location}”: a hit location has no comma, and no space at either end.",
                    "locations",
                )
        if self.locations and body.TORSO not in self.locations:
            raise Refused("Hit locations must include the torso.", "locations")
        if isinstance(self.dt, dict):
            for location in self.dt.keys() - {*body.LOCATIONS, *self.locations}:
                raise Refused(f"DT is given for “{location}”, which is not a hit location.", "dt")

    @property
    def max_hp(self) -> int:
        return self.hp or 95 + 20 * self.special.endurance + 5 * self.level

    @property
    def body(self) -> tuple[str, ...]:
        return self.locations or body.locations_of(self.race)


def named(gear: Iterable[G], name: str) -> G | None:
    name = name.casefold()
    return next((each for each in gear if each.name.casefold() == name), None)


def _require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise Refused(f"The name “{name}” is already taken on this sheet.")
        seen.add(name.casefold())
