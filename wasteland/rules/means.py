"""A way to attack, with the attacker's numbers worked in once."""

from msgspec import Struct
from msgspec.structs import replace

from .amounts import Amount
from .combatant import Combatant
from .damage import Part
from .gear import Affliction, Spell, Weapon
from .refusal import Refused
from .sheet import MAGIC, UNARMED, named

Source = Weapon | Spell | str
"""What an attack is made with. The strings are UNARMED and MAGIC, which everyone has."""


class Means(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    skill: str
    cost: int
    aim: int
    """The system's number for hitting: a bonus to the die, or a target number."""
    modifier: int
    """From the attacker's conditions."""
    damage: Amount
    weapon: Weapon | None = None
    meets_dt: bool = True
    ignores_dt: int = 0
    critical: float = 2
    area: bool = False
    inflicts: Affliction = None

    @classmethod
    def of(
        cls,
        combatant: Combatant,
        source: Source,
        *,
        cost: int,
        aim: int,
        damage: Amount,
        meets_dt: bool = True,
        ignores_dt: int = 0,
    ) -> "Means":
        """A system's numbers, with what the weapon or spell brings to any system."""
        name = source if isinstance(source, str) else source.name
        means = cls(
            name=name,
            label=label_of(name),
            skill=skill_of(source),
            cost=cost,
            aim=aim,
            modifier=combatant.attacks,
            damage=damage,
            meets_dt=meets_dt,
            ignores_dt=ignores_dt,
        )
        if isinstance(source, Weapon):
            return replace(
                means,
                weapon=source,
                ignores_dt=ignores_dt + source.ignores_dt,
                critical=source.critical,
                area=source.area,
                inflicts=source.inflicts,
            )
        if isinstance(source, Spell):
            return replace(means, area=source.area, inflicts=source.condition)
        return means


def source_of(combatant: Combatant, name: str) -> Source:
    if name.lower() in (UNARMED, MAGIC):
        return name.lower()
    spell = named(combatant.sheet.spells, name)
    return spell if spell and spell.damage else require_weapon(combatant, name)


def skill_of(source: Source) -> str:
    if isinstance(source, Weapon):
        return source.skill
    return MAGIC if isinstance(source, Spell) else source


def means_names(combatant: Combatant) -> list[str]:
    sheet = combatant.sheet
    spells = [spell.name for spell in sheet.spells if spell.damage]
    return [*(weapon.name for weapon in sheet.weapons), *spells, UNARMED, MAGIC]


def label_of(means: str) -> str:
    return {UNARMED: "Hooves", MAGIC: "Magic"}.get(means, means)


def require_weapon(combatant: Combatant, name: str) -> Weapon:
    if weapon := named(combatant.sheet.weapons, name):
        return weapon
    raise Refused(f"{combatant.name} has no weapon called “{name}”.", "using")


def plain_magic(combatant: Combatant) -> Amount:
    return Amount.from_pieces(
        Part(10),
        Part(2 * combatant.score("intelligence"), "2INT"),
        Part(combatant.score("perception"), "PER"),
    )
