"""How someone enters a fight, and what a character takes away from one."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field

from . import limits
from .combatant import Combatant, Out, Side, StandingOrder
from .conditions import Condition
from .refusal import Refused
from .sheet import Sheet, named
from .words import split_number


class Vitals(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What carries from one encounter to the next. The defaults are a rested character."""

    hp_lost: limits.Amount = 0
    wounds: dict[limits.Name, limits.Positive] = {}
    dead: bool = False
    fired: dict[limits.Name, limits.Amount] = {}
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=limits.CONDITIONS)] = ()
    luck_spent: limits.Amount = 0
    standing_order: StandingOrder = ""

    def __post_init__(self) -> None:
        if any(condition.anchor for condition in self.conditions):
            raise Refused("A condition brought into a fight cannot wait for someone’s turn.")


class Entrant(Sheet, frozen=True, kw_only=True):
    """A combatant as the encounter file writes one."""

    name: limits.Name
    side: Side
    drawn: str | UnsetType | None = UNSET
    hidden: bool = False
    position: limits.Label = ""
    vitals: Vitals = field(default_factory=Vitals)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.name.strip():
            raise Refused("A combatant needs a name.", "name")
        if isinstance(self.drawn, str) and not named(self.weapons, self.drawn):
            raise Refused(
                f"{self.name} has no weapon called “{self.drawn}” to have drawn.", "drawn"
            )


def enter(entrant: Entrant, id: str, source: str = "") -> Combatant:  # noqa: A002
    sheet = Sheet(**{name: getattr(entrant, name) for name in Sheet.__struct_fields__})
    vitals = entrant.vitals
    out: Out = "dead" if vitals.dead else ""
    return Combatant(
        id=id,
        name=entrant.name,
        kind=split_number(entrant.name)[0],
        side=entrant.side,
        sheet=sheet,
        source=source,
        hidden=entrant.hidden or any(each.hides for each in vitals.conditions),
        position=entrant.position,
        out=out,
        hp=max(0, sheet.max_hp - vitals.hp_lost),
        wounds={at: wounds for at, wounds in vitals.wounds.items() if at in sheet.body},
        conditions=vitals.conditions,
        drawn=_drawn(entrant),
        fired=vitals.fired,
        worn=tuple(item.name for item in sheet.items if item.worn and item.count),
        luck_spent=vitals.luck_spent,
        standing_order=vitals.standing_order,
    )


def vitals_of(combatant: Combatant) -> Vitals:
    return Vitals(
        hp_lost=combatant.sheet.max_hp - combatant.hp,
        wounds=combatant.wounds,
        dead=combatant.out == "dead",
        fired={name: rounds for name, rounds in combatant.fired.items() if rounds},
        conditions=tuple(each for each in combatant.conditions if each.lasting),
        luck_spent=combatant.luck_spent,
        standing_order=combatant.standing_order,
    )


def entrant_of(combatant: Combatant) -> Entrant:
    """The combatant as they would enter another fight."""
    sheet = combatant.sheet
    first = sheet.weapons[0].name if sheet.weapons else None
    return Entrant(
        **{name: getattr(sheet, name) for name in Sheet.__struct_fields__},
        name=combatant.name,
        side=combatant.side,
        drawn=UNSET if combatant.drawn == first else combatant.drawn,
        hidden=combatant.hidden,
        position=combatant.position,
        vitals=vitals_of(combatant),
    )


def _drawn(entrant: Entrant) -> str | None:
    if entrant.drawn is UNSET:
        return entrant.weapons[0].name if entrant.weapons else None
    weapon = named(entrant.weapons, entrant.drawn or "")
    return weapon.name if weapon else None
