"""Weapons that cannot get through, found without playing."""

from collections.abc import Iterator

from msgspec.structs import replace

from .. import engine
from ..actions import Action
from ..combatant import Combatant
from ..fight import Fight
from ..means import Means
from ..sheet import UNARMED
from ..system import Preview
from ..table import Table
from ..tactics import usable_means

MOST_WARNINGS = 5


def warnings(fight: Fight) -> list[str]:
    table = engine.scratch(fight)
    one_of_each = list(
        {(each.side, each.kind): each for each in table.fight.roster if each.standing}.values()
    )
    found = dict.fromkeys(
        _warning(means, target, preview)
        for means, target, preview in _matchups(table, one_of_each)
        if preview.chance and not (preview.high and preview.can_harm)
    )
    return list(found)[:MOST_WARNINGS]


def _warning(means: Means, target: Combatant, preview: Preview) -> str:
    what = f"The {means.label}" if means.weapon else means.label
    whom = target.name if target.name == target.kind else f"the {target.kind}"
    damage = f"at most {means.damage.high}" if means.damage.dice else means.damage.high
    dt = max(0, target.dt() - means.ignores_dt) if means.meets_dt else 0
    short = ", short of a critical" if preview.can_harm else ""
    return f"{what} cannot hurt {whom} ({damage} against DT {dt}){short}."


def nobody_can_be_hurt(fight: Fight) -> bool:
    standing = [each for each in fight.roster if each.standing]
    if fight.critical or any(
        each.queue or any(one.hurts for one in each.conditions) for each in standing
    ):
        return False
    worn_off = [
        replace(each, conditions=tuple(one for one in each.conditions if one.lasting), dodge=None)
        for each in standing
    ]
    return not any(
        preview.can_harm
        for cast in (standing, worn_off)
        for *_, preview in _matchups(engine.scratch(fight), cast)
    )


def _matchups(table: Table, cast: list[Combatant]) -> Iterator[tuple[Means, Combatant, Preview]]:
    for attacker in cast:
        for means in _reached_for(table, attacker):
            for target in (each for each in cast if attacker.opposes(each)):
                aim = Action("attack", means.name, target.id)
                yield means, target, table.system.preview(table.fight, attacker, aim, means, target)


def _reached_for(table: Table, attacker: Combatant) -> list[Means]:
    """What the tactic may ever use: hooves only if all else can run out, or costs too much."""
    budget = table.system.budget(replace(table.fight, round=1), attacker)
    affordable = [
        means
        for name in usable_means(table, attacker)
        if (means := table.means(attacker, name)).cost <= budget
    ]
    lasting = any(
        each.name != UNARMED and not (each.weapon and each.weapon.spare is not None)
        for each in affordable
    )
    return [each for each in affordable if each.name != UNARMED or not lasting]
