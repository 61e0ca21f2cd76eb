"""The system's formulas, each stated once, beside the words that a sheet shows for it."""

from ..amounts import Amount, amount_of
from ..attributes import ABBREVIATIONS, ATTRIBUTES
from ..combatant import Combatant
from ..damage import Part
from ..expression import parse
from ..fight import Fight
from ..gear import Spell, Weapon
from ..means import Means, plain_magic, skill_of, source_of
from ..sheet import UNARMED
from ..system import Derived
from ..words import plus
from . import ladder, wounds
from .options import options_of

ACTIONS = 2
QUICK_WITTED = -10
ENERGY_IGNORES = 5
_RANGED = ("guns", "big guns", "battle saddles", "energy weapons")
_BRAWN = ("melee", UNARMED)


def reach(combatant: Combatant) -> int:
    change = combatant.change_to("agility")
    whole = ladder.scaled(10 * (combatant.sheet.special.agility + max(0, change)), ladder.QUARTER)
    return max(0, whole + 5 * min(0, change))


def initiative_modifier(combatant: Combatant) -> int:
    return combatant.sheet.initiative_modifier + (
        QUICK_WITTED if combatant.sheet.quick_witted else 0
    )


def luck_cards(combatant: Combatant) -> int:
    """Dealt each game night, so it reads the sheet's Luck."""
    if combatant.sheet.luck_cards is not None:
        return combatant.sheet.luck_cards
    return max(3, (combatant.sheet.special.luck + 1) // 2 + 2) if combatant.side == "party" else 0


def luck_left(combatant: Combatant) -> int:
    return max(0, luck_cards(combatant) - combatant.luck_spent)


def base_number(fight: Fight, combatant: Combatant, skill: str) -> int:
    if skill in ATTRIBUTES:
        return 10 * combatant.score(skill)
    return combatant.rank(skill) + 5 * combatant.score(fight.options.governs(skill))


def damage_bonus(combatant: Combatant, skill: str) -> int:
    if skill in _BRAWN:
        return combatant.score("strength") * min(5, 1 + combatant.rank(skill) // 25)
    return combatant.rank(skill) // 10 if skill in _RANGED else 0


def _weapon_damage(combatant: Combatant, text: str, skill: str) -> Amount:
    expression, bonus = parse(text), damage_bonus(combatant, skill)
    if skill in _BRAWN and any(term.attribute == "strength" for term in expression.terms):
        return Amount.of(
            expression, lambda name: bonus if name == "strength" else combatant.score(name)
        )
    return Amount.of(expression, combatant.score, *([Part(bonus)] if bonus else []))


def _hooves(combatant: Combatant) -> Amount:
    natural = [Part(combatant.sheet.natural_damage)] if combatant.sheet.natural_damage else []
    return Amount.from_pieces(*natural, Part(damage_bonus(combatant, UNARMED)))


def means(fight: Fight, combatant: Combatant, name: str) -> Means:
    source = source_of(combatant, name)
    skill = skill_of(source)
    if isinstance(source, Weapon):
        damage = _weapon_damage(combatant, str(source.damage), skill)
    elif isinstance(source, Spell):
        damage = amount_of(source.damage, combatant)
    else:
        damage = _hooves(combatant) if source == UNARMED else plain_magic(combatant)
    return Means.of(
        combatant,
        source,
        cost=source.actions if isinstance(source, Spell) else 1,
        aim=base_number(fight, combatant, skill),
        damage=damage,
        ignores_dt=ENERGY_IGNORES if skill == "energy weapons" else 0,
    )


def skill_number(fight: Fight, combatant: Combatant, skill: str) -> Derived:
    attribute, number = fight.options.governs(skill), base_number(fight, combatant, skill)
    working = f"{combatant.rank(skill)} + 5 × {combatant.score(attribute)} = {number}"
    return Derived(
        skill.capitalize(), str(number), f"rank + 5 × {ABBREVIATIONS[attribute]}", working
    )


def derived(fight: Fight, combatant: Combatant) -> list[Derived]:
    sheet = combatant.sheet
    hooves, magic = _hooves(combatant), plain_magic(combatant)
    numbers = [
        Derived(
            "Initiative",
            f"d100{plus(initiative_modifier(combatant))} ± {reach(combatant)}",
            "reach: AGI × 10/4, −5 a point lost",
            "Lowest first" + (", Quick Witted" if sheet.quick_witted else ""),
        ),
        Derived(
            "Dodge", str(base_number(fight, combatant, "agility")), "AGI × 10", "Spends an action"
        ),
        Derived(
            "Unarmed damage",
            str(hooves.fixed),
            "natural + STR × min(5, 1 + rank/25)",
            f"{sheet.natural_damage} + {damage_bonus(combatant, UNARMED)} = {hooves.fixed}",
        ),
        Derived("Magic damage", str(magic.fixed), "10 + 2 × INT + PER", f"{magic} = {magic.fixed}"),
    ]
    if cards := luck_cards(combatant):
        formula = "max(3, LCK/2 up + 2)" if sheet.luck_cards is None else "as the sheet states"
        numbers.append(
            Derived("Luck cards", f"{luck_left(combatant)} of {cards}", formula, "Each game night")
        )
    if options_of(fight).harm == "wounds":
        stated = "as the sheet states" if sheet.damage_per_wound else "10 + level/3, at most 20"
        numbers += [
            Derived("Damage per wound", str(wounds.per_wound(combatant)), stated),
            Derived(
                "Crippled, destroyed",
                f"{wounds.cripples_at(combatant)}, {wounds.destroyed_at(combatant)}",
                "END/2 and END wounds",
                "In one location",
            ),
            Derived(
                "May pass out",
                str(wounds.faint_at(combatant)),
                "4 × END wounds in all",
                f"Stays awake on {wounds.stays_awake_on(combatant)}",
            ),
        ]
    return numbers
