"""What can land on a combatant. Each takes the table first, so `Table.land` can hold it back."""

from collections.abc import Callable

from msgspec.structs import replace

from . import limits, naming
from .body import TORSO
from .combatant import Combatant
from .conditions import COVER, PRONE, Condition
from .damage import Blow, Harm, Part
from .events import Afflicted, Healed, Hurt
from .gear import Affliction
from .table import Table


def hurt(table: Table, combatant: Combatant, amount: int, at: str = "", cause: str = "") -> None:
    record = Harm()
    table.system.hurt(table, combatant, amount, at or TORSO, record)
    table.log(Hurt(who=combatant.id, amount=amount, cause=cause, at=at, harm=record))


def heal(
    table: Table, combatant: Combatant, amount: int, parts: tuple[Part, ...] = (), per_unit: int = 0
) -> None:
    record = Harm(per_wound=per_unit)
    table.log(Healed(who=combatant.id, amount=amount, parts=parts, harm=record))
    units = max(1, amount // per_unit) if per_unit and amount else amount
    table.land(mend, combatant, units, record)


def mend(table: Table, combatant: Combatant, amount: int, record: Harm) -> None:
    table.system.heal(table, combatant, amount, record)


def strike(table: Table, blow: Blow, inflicts: Affliction, record: Harm | None) -> None:
    target = table.fight.combatants[blow.target]
    dealt = blow.dealt
    table.system.hurt(table, target, dealt, blow.at, record)
    if inflicts and dealt and not target.out and (condition := table.system.condition(inflicts)):
        afflict(table, target, condition)


def afflict(table: Table, combatant: Combatant, condition: Condition) -> None:
    # Our ruling: conditions stack, but nobody is in cover, or prone, twice over.
    single = condition.name in (COVER, PRONE.name)
    others = [each for each in combatant.conditions if not (single and each.name == condition.name)]
    if len(others) >= limits.CONDITIONS:
        table.tell("barred", combatant.id, f"{limits.CONDITIONS} conditions is the limit")
        return
    combatant.conditions = (*others, condition)
    table.anchored = table.anchored or bool(condition.anchor)
    table.log(Afflicted(who=combatant.id, condition=condition))
    if condition.hides:
        combatant.hidden = True
    judge(table, combatant)


def end_conditions(table: Table, combatant: Combatant, ends: Callable[[Condition], bool]) -> None:
    ended = [condition for condition in combatant.conditions if ends(condition)]
    if not ended:
        return
    combatant.conditions = tuple(each for each in combatant.conditions if not ends(each))
    if combatant.out == "removed":
        return
    for condition in ended:
        table.tell("recovers", combatant.id, condition.name)
    if any(each.hides for each in ended) and not any(each.hides for each in combatant.conditions):
        reveal(table, combatant)
    judge(table, combatant)


def age_conditions(table: Table, combatant: Combatant) -> None:
    end_conditions(table, combatant, lambda each: each.rounds == 1)
    if any(each.rounds for each in combatant.conditions):
        combatant.conditions = tuple(
            replace(each, rounds=each.rounds - 1) if each.rounds else each
            for each in combatant.conditions
        )


def move(table: Table, combatant: Combatant) -> None:
    end_conditions(table, combatant, lambda each: each.until == "moves")


def hide(table: Table, combatant: Combatant) -> None:
    if not combatant.hidden:
        table.tell("hides", combatant.id)
        combatant.hidden = True


def reveal(table: Table, combatant: Combatant) -> None:
    if not combatant.hidden:
        return
    combatant.hidden = False
    if any(each.hides for each in combatant.conditions):
        combatant.conditions = tuple(each for each in combatant.conditions if not each.hides)
    if combatant.unnumbered:
        combatant.name = naming.next_numbered(table.fight, combatant.kind)
        combatant.unnumbered = False
    if table.landing is not None:
        table.unveiled.append(combatant.id)
    table.tell("revealed", combatant.id)


def judge(table: Table, combatant: Combatant) -> None:
    """A change of Endurance, or of the options, can make old wounds fatal."""
    before = combatant.out
    table.system.judge(table, combatant)
    if combatant.out != before:
        table.tell("out", combatant.id, combatant.out)
