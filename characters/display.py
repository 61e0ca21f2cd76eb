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
from wasteland.rules.words import counted, figure, joined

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
    by_location = {at: combatant.dt(at) for at in sheet.body}
    dt = write_dt(by_location if len(set(by_location.values())) > 1 else combatant.dt())
    return SheetView(
        name=combatant.name,
        about=joined(" · ", sheet.race.capitalize(), f"level {sheet.level}", sheet.mook and "mook"),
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
    loaded = f"{combatant.loaded(means.weapon)} of {means.weapon.magazine} loaded"
    return loaded if spare is None else f"{loaded}, {spare} spare"


def remedy_does(remedy: Remedy) -> str:
    item = remedy if isinstance(remedy, Item) else None
    return joined(
        ", ",
        remedy.heals and f"heals {expression.reading(remedy.heals)}",
        _affliction("adds", remedy.condition),
        remedy.hides and "hides its user",
        item and item.potion and "wounds by medicine rank",
        item and item.is_armour and f"DT {write_dt(item.dt)}",
    )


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
    is_as_written = written.replace(" ", "") in ("", str(means.damage).replace(" ", ""))
    notes = joined(
        " · ",
        means.name == combatant.drawn and "In hand",
        means.skill.capitalize(),
        ammunition(combatant, means),
        not is_as_written and f"from {expression.reading(written)}",
        not means.meets_dt and "no DT",
        means.ignores_dt and f"ignores {means.ignores_dt} DT",
        means.critical != 2 and f"critical ×{figure(means.critical)}",
        weapon and weapon.range and f"{weapon.range} ft",
        means.area and "area",
        _affliction("inflicts", means.inflicts),
    )
    number = SYSTEMS[fight.rules].skill_number(fight, combatant, means.skill)
    return Attack(means.label, means.damage.brief, number, means.cost, notes)


def _item(combatant: Combatant, item: Item) -> Thing:
    amount = "worn" if item.name in combatant.worn else f"×{combatant.count(item)}"
    return Thing(item.name, remedy_does(item), amount)


def _affliction(verb: str, affliction: Affliction) -> str:
    return f"{verb} {getattr(affliction, 'name', affliction)}" if affliction else ""
