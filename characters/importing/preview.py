"""What was read, in words, for someone to check before it is saved."""

from msgspec import Struct

from wasteland.rules import expression, gear
from wasteland.rules.attributes import ABBREVIATIONS
from wasteland.rules.words import figure, joined

from ..fields import write_dt
from ..records import Record
from .saving import Import

MOST_SHOWN = 100


class Line(Struct, frozen=True):
    name: str
    present: bool
    facts: dict[str, str]


class Preview(Struct, frozen=True, kw_only=True):
    what: str
    count: int
    present: int
    lines: list[Line]
    problems: list[str]
    assumed: list[str]
    unused: list[str]
    correctable: bool
    """One sheet, which an editor could take field by field."""


def preview_of(job: Import) -> Preview:
    matches = job.matches()
    present = sum(key is not None for _, key in matches)
    return Preview(
        what=str(job),
        count=len(matches),
        present=present,
        lines=[Line(entry.name, bool(key), facts_of(entry)) for entry, key in matches[:MOST_SHOWN]],
        problems=job.problems(),
        assumed=job.reading.assumed,
        unused=job.reading.unused,
        # The admin's form can be filled in beforehand only for a new entry.
        correctable=len(job.reading.records) == len(matches) == 1
        and bool(job.campaign or not present),
    )


def facts_of(entry: Record | gear.Weapon) -> dict[str, str]:
    if isinstance(entry, gear.Weapon):
        return {"Weapon": _weapon(entry)}
    facts = {
        "Is": joined(", ", f"level {entry.level} {entry.race}", entry.kind, *entry.tags),
        "SPECIAL": joined(
            ", ",
            *(f"{short} {getattr(entry.special, name)}" for name, short in ABBREVIATIONS.items()),
        ),
        "Numbers": joined(
            ", ",
            f"{entry.hp} HP" if entry.hp else f"{entry.max_hp} HP (suggested)",
            f"DT {write_dt(entry.dt)}",
            entry.natural_damage and f"natural damage {entry.natural_damage}",
            entry.initiative_modifier and f"initiative {entry.initiative_modifier:+}",
            entry.luck_cards is not None and f"{entry.luck_cards} luck cards",
            entry.damage_per_wound and f"{entry.damage_per_wound} damage a wound",
            entry.mook and "mook",
            entry.quick_witted and "Quick Witted",
            entry.unique and "one of a kind",
        ),
        "Locations": joined(", ", *entry.locations),
        "Skills": joined(", ", *(f"{name} {rank}" for name, rank in entry.skills.items())),
        "Weapons": "\n".join(f"{each.name}: {_weapon(each)}" for each in entry.weapons),
        "Items": joined(", ", *(f"{each.name} ×{each.count}" for each in entry.items)),
        "Spells": joined(", ", *(each.name for each in entry.spells)),
        "Abilities": entry.abilities,
        "Tactics": entry.tactics,
        "Notes": entry.notes,
    }
    return {label: fact for label, fact in facts.items() if fact}


def _weapon(weapon: gear.Weapon) -> str:
    return joined(
        ", ",
        weapon.skill,
        f"damage {expression.reading(str(weapon.damage))}",
        f"{weapon.ap} AP",
        weapon.critical != 2 and f"critical ×{figure(weapon.critical)}",
        weapon.ignores_dt and f"ignores {weapon.ignores_dt} DT",
        weapon.magazine and f"magazine {weapon.magazine}",
        weapon.spare is not None and f"{weapon.spare} spare",
        weapon.range and f"{weapon.range} ft",
        weapon.area and "area",
        weapon.inflicts and f"inflicts {getattr(weapon.inflicts, 'name', weapon.inflicts)}",
    )
