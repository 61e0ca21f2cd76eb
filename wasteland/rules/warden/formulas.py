"""The system's formulas, each stated once, beside the words that a sheet shows for it."""

from ..attributes import ATTRIBUTES
from ..combatant import Combatant
from ..damage import Part
from ..fight import Fight
from ..means import Amount, Means, amount_of, label_of, plain_magic, require_weapon
from ..sheet import MAGIC, UNARMED, named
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
    options = options_of(fight)
    bare = name.lower()
    spell = named(combatant.sheet.spells, name)
    if bare in (UNARMED, MAGIC):
        return Means(
            name=bare,
            label=label_of(bare),
            skill=bare,
            cost=options.unarmed_ap if bare == UNARMED else options.magic_ap,
            aim=bonus(combatant, bare),
            modifier=combatant.attacks,
            damage=unarmed_damage(combatant) if bare == UNARMED else plain_magic(combatant),
            meets_dt=options.dt_against_all,
        )
    if spell and spell.damage:
        return Means(
            name=spell.name,
            label=spell.name,
            skill=MAGIC,
            cost=spell.ap,
            aim=bonus(combatant, MAGIC),
            modifier=combatant.attacks,
            damage=amount_of(spell.damage, combatant),
            meets_dt=options.dt_against_all,
            area=spell.area,
            inflicts=spell.condition,
        )
    weapon = require_weapon(combatant, name)
    return Means(
        name=weapon.name,
        label=weapon.name,
        skill=weapon.skill,
        cost=weapon.ap,
        aim=bonus(combatant, weapon.skill),
        modifier=combatant.attacks,
        damage=amount_of(str(weapon.damage), combatant),
        weapon=weapon,
        ignores_dt=weapon.ignores_dt,
        critical=weapon.critical,
        area=weapon.area,
        inflicts=weapon.inflicts,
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
