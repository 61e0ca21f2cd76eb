"""A sheet as pages show it: every derived number with its formula, worked out by the rules."""

from msgspec import Struct

from wasteland.campaigns.models import Campaign
from wasteland.rules import engine, expression
from wasteland.rules.attributes import ABBREVIATIONS, SKILLS
from wasteland.rules.combatant import Combatant
from wasteland.rules.entrant import enter
from wasteland.rules.fight import Fight
from wasteland.rules.gear import Affliction, Item, Remedy
from wasteland.rules.means import Means, means_names
from wasteland.rules.system import Derived, Health
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import counted, figure

from .fields import write_dt
from .models import Sheet
from .records import entrant_of


class Attack(Struct, frozen=True):
    label: str
    damage: str
    number: Derived
    cost: int
    notes: str


class Skill(Struct, frozen=True):
    rank: int
    number: Derived


class Thing(Struct, frozen=True):
    """An item, a spell or a condition."""

    name: str
    does: str
    amount: str = ""


class SheetView(Struct, frozen=True, kw_only=True):
    name: str
    about: str
    unit: str
    special: tuple[tuple[str, int], ...]
    health: Health
    out: str
    dt: str
    budget: int
    derived: tuple[Derived, ...]
    wounds: tuple[tuple[str, int], ...]
    ranked: tuple[Skill, ...]
    unranked: tuple[Skill, ...]
    attacks: tuple[Attack, ...]
    items: tuple[Thing, ...]
    spells: tuple[Thing, ...]
    conditions: tuple[Thing, ...]
    abilities: str


def alone(sheet: Sheet, campaign: Campaign) -> tuple[Fight, Combatant]:
    """Someone out of any fight, under the campaign's options."""
    fight = campaign.new_fight()
    fight.combatants = {sheet.pk: enter(entrant_of(sheet, campaign), sheet.pk, sheet.pk)}
    table = engine.scratch(fight)
    combatant = table.fight[sheet.pk]
    table.system.judge(table, combatant)
    return table.fight, combatant


def sheet_view(fight: Fight, combatant: Combatant) -> SheetView:
    system, sheet = SYSTEMS[fight.rules], combatant.sheet
    skills = [
        Skill(combatant.rank(name), system.skill_number(fight, combatant, name))
        for name in sorted({*SKILLS, *fight.options.skills, *sheet.skills})
    ]
    dt = write_dt({at: combatant.dt(at) for at in sheet.body})
    dt = str(combatant.dt()) if len({combatant.dt(at) for at in sheet.body}) == 1 else dt
    return SheetView(
        name=combatant.name,
        about=" · ".join(
            filter(None, (sheet.race.capitalize(), f"level {sheet.level}", "mook" * sheet.mook))
        ),
        unit=system.unit,
        special=tuple((short, combatant.score(name)) for name, short in ABBREVIATIONS.items()),
        health=system.health(fight, combatant),
        out=combatant.out,
        dt=dt,
        budget=system.budget(fight, combatant),
        derived=(
            *_hit_points(fight, combatant),
            _threshold(combatant, dt),
            *system.derived(fight, combatant),
        ),
        wounds=tuple(combatant.wounds.items()),
        ranked=tuple(sorted((each for each in skills if each.rank), key=lambda each: -each.rank)),
        unranked=tuple(each for each in skills if not each.rank),
        attacks=tuple(
            _attack(fight, combatant, system.means(fight, combatant, name))
            for name in means_names(combatant)
        ),
        items=tuple(_item(combatant, item) for item in sheet.items),
        spells=tuple(
            Thing(spell.name, remedy_does(spell), counted(system.spell_cost(spell), system.unit))
            for spell in sheet.spells
            if not spell.damage
        ),
        conditions=tuple(
            Thing(each.name, each.effect(system.unit), each.ending(fight.name_of))
            for each in combatant.conditions
        ),
        abilities=sheet.abilities,
    )


def ammunition(combatant: Combatant, means: Means) -> str:
    if means.weapon is None or means.weapon.magazine is None:
        return ""
    spare = combatant.spare(means.weapon)
    return f"{combatant.loaded(means.weapon)} of {means.weapon.magazine} loaded" + (
        "" if spare is None else f", {spare} spare"
    )


def remedy_does(remedy: Remedy) -> str:
    heals = remedy.heals and f"heals {expression.reading(remedy.heals)}"
    parts = [heals, _affliction("adds", remedy.condition), "hides its user" * remedy.hides]
    if isinstance(remedy, Item):
        parts += [
            "wounds by medicine rank" * remedy.potion,
            f"DT {write_dt(remedy.dt)}" * remedy.is_armour,
        ]
    return ", ".join(filter(None, parts))


def _hit_points(fight: Fight, combatant: Combatant) -> list[Derived]:
    sheet = combatant.sheet
    if not SYSTEMS[fight.rules].counts_hit_points(fight):
        return []
    value = f"{combatant.hp}/{sheet.max_hp}"
    if sheet.hp:
        return [Derived("Hit points", value, "as the sheet states")]
    working = f"END {sheet.special.endurance}, level {sheet.level}: {sheet.max_hp}"
    return [Derived("Hit points", value, sheet.SUGGESTED_HP, working)]


def _threshold(combatant: Combatant, dt: str) -> Derived:
    worn = f"Wearing {', '.join(combatant.worn)}" if combatant.worn else ""
    return Derived(
        "Damage threshold", str(combatant.dt()), "taken off damage" if dt.isdigit() else dt, worn
    )


def _attack(fight: Fight, combatant: Combatant, means: Means) -> Attack:
    weapon = means.weapon
    written = str(weapon.damage) if weapon else ""
    notes = [
        "In hand" * (means.name == combatant.drawn),
        means.skill.capitalize(),
        ammunition(combatant, means),
        f"from {expression.reading(written)}"
        if written.replace(" ", "") != str(means.damage).replace(" ", "") and written
        else "",
        "no DT" * (not means.meets_dt),
        f"ignores {means.ignores_dt} DT" * bool(means.ignores_dt),
        f"critical ×{figure(means.critical)}" * (means.critical != 2),
        f"{weapon.range} ft" if weapon and weapon.range else "",
        "area" * means.area,
        _affliction("inflicts", means.inflicts),
    ]
    number = SYSTEMS[fight.rules].skill_number(fight, combatant, means.skill)
    return Attack(
        means.label, means.damage.brief, number, means.cost, " · ".join(filter(None, notes))
    )


def _item(combatant: Combatant, item: Item) -> Thing:
    amount = "worn" if item.name in combatant.worn else f"×{combatant.count(item)}"
    return Thing(item.name, remedy_does(item), amount)


def _affliction(verb: str, affliction: Affliction) -> str:
    return f"{verb} {getattr(affliction, 'name', affliction)}" if affliction else ""
