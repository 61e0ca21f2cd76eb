"""The system's formulas, each stated once, beside the words that a sheet shows for it."""

from ..amounts import Amount, amount_of
from ..attributes import ATTRIBUTES
from ..combatant import Combatant
from ..damage import Part
from ..fight import Fight
from ..gear import Spell, Weapon
from ..means import Means, plain_magic, skill_of, source_of
from ..sheet import UNARMED
from ..system import Derived
from ..words import plus, signed
from .options import options_of


def action_points(combatant: Combatant) -> int:
    return 5 + combatant.score("agility") // 2 + combatant.sheet.level // 10


def initiative_bonus(combatant: Combatant) -> int:
    return combatant.score("perception") + combatant.sheet.initiative_modifier


def rank_in(combatant: Combatant, skill: str) -> int:
    # Our ruling: an attribute is checked as a rank of ten times its score.
    return 10 * combatant.score(skill) if skill in ATTRIBUTES else combatant.rank(skill)


def bonus(combatant: Combatant, skill: str) -> int:
    return max(1, rank_in(combatant, skill) // 5 + combatant.score("luck") // 2)


def unarmed_damage(combatant: Combatant) -> Amount:
    natural = [Part(combatant.sheet.natural_damage)] if combatant.sheet.natural_damage else []
    strength, agility = combatant.score("strength"), combatant.score("agility")
    return Amount.from_pieces(*natural, Part(2 * strength, "2STR"), Part(agility, "AGI"))


def means(fight: Fight, combatant: Combatant, name: str) -> Means:
    options, source = options_of(fight), source_of(combatant, name)
    if isinstance(source, Weapon | Spell):
        cost, damage = source.ap, amount_of(str(source.damage), combatant)
    elif source == UNARMED:
        cost, damage = options.unarmed_ap, unarmed_damage(combatant)
    else:
        cost, damage = options.magic_ap, plain_magic(combatant)
    return Means.of(
        combatant,
        source,
        cost=cost,
        aim=bonus(combatant, skill_of(source)),
        damage=damage,
        meets_dt=isinstance(source, Weapon) or options.dt_against_all,
    )


def skill_number(combatant: Combatant, skill: str) -> Derived:
    rank, luck, total = rank_in(combatant, skill), combatant.score("luck"), bonus(combatant, skill)
    working = f"{rank}/5 + {luck}/2 = {rank // 5} + {luck // 2} = {rank // 5 + luck // 2}"
    if total != rank // 5 + luck // 2:
        working += ", and at least 1"
    return Derived(skill.capitalize(), signed(total), "rank/5 + LCK/2", working)


def derived(combatant: Combatant) -> list[Derived]:
    sheet = combatant.sheet
    points, initiative = action_points(combatant), f"d10{plus(initiative_bonus(combatant))}"
    unarmed, magic = unarmed_damage(combatant), plain_magic(combatant)
    return [
        Derived(
            "Action points",
            str(points),
            "5 + AGI/2 + level/10",
            f"5 + {combatant.score('agility') // 2} + {sheet.level // 10} = {points}",
        ),
        Derived(
            "Initiative",
            initiative,
            "d10 + PER" + (" + modifier" if sheet.initiative_modifier else ""),
            "Highest first",
        ),
        Derived(
            "Unarmed damage",
            str(unarmed.fixed),
            "natural + 2 × STR + AGI",
            f"{unarmed} = {unarmed.fixed}",
        ),
        Derived("Magic damage", str(magic.fixed), "10 + 2 × INT + PER", f"{magic} = {magic.fixed}"),
    ]
