"""A stat block as a rulebook sets it out: less than the whole sheet, and in running text."""

from msgspec import Struct
from msgspec.structs import replace

from wasteland.rules.sheet import MAGIC

from .display import Attack, SheetView
from .models import Sheet

LONGEST_HEAD = 40


class Printed(Struct, frozen=True):
    numbers: dict[str, str]
    attacks: list[Attack]
    abilities: list[tuple[str, str]]


def printed(sheet: Sheet, view: SheetView) -> Printed:
    # The rules let anyone buck or cast. A book does not say so of a scorpion.
    *attacks, unarmed, magic = view.attacks
    attacks.append(replace(unarmed, label="Unarmed", notes="") if sheet.locations else unarmed)
    if any(skill.name == MAGIC for skill in sheet.skills.all()):
        attacks.append(magic)
    # A stat block is never hurt, so of “40/40” it needs only the second.
    numbers = {each.label: each.value.rpartition("/")[2] for each in view.derived}
    lines = filter(str.strip, sheet.abilities.splitlines())
    return Printed(numbers, attacks, [_headed(line) for line in lines])


def _headed(line: str) -> tuple[str, str]:
    """“Pounce: knocks prone” is a name, then the rest."""
    name, _, rest = line.partition(": ")
    return (name, rest) if rest and len(name) <= LONGEST_HEAD else ("", line)
