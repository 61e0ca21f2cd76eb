"""d100 at or under a target number on the ladder, then damage by location."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from .. import effects
from ..acting import shot
from ..actions import Action
from ..attributes import ATTRIBUTES
from ..body import HEAD, HORN, TORSO
from ..combatant import Combatant
from ..conditions import COVER
from ..damage import Blow, Harm, Part
from ..fight import Fight
from ..means import Means
from ..sheet import MAGIC
from ..system import Preview
from ..table import Table
from ..words import figure
from . import formulas, ladder, wounds
from .events import PercentileAttack, PercentileCheck
from .options import options_of

HEAD_MULTIPLIER = 1.5
_CALLED_SHOTS = {TORSO: 0, HEAD: 2, HORN: 3}
_BODILY = ("strength", "endurance", "agility")
Steps = list[tuple[str, int]]


class Difficulty(Struct):
    at: str
    start: int
    steps: Steps
    flats: tuple[int, ...]
    rung: int
    number: int | None


def injuries(fight: Fight, combatant: Combatant, skill: str) -> Steps:
    if not combatant.wounds:
        return []
    attribute = skill if skill in ATTRIBUTES else fight.options.governs(skill)
    costs = (
        (HEAD, 1),
        (TORSO, 2 if attribute in _BODILY else 0),
        (HORN, 2 if skill == MAGIC else 0),
    )
    return [
        (f"own {at} crippled", steps)
        for at, steps in costs
        if steps and wounds.is_crippled(combatant, at)
    ]


def difficulty(
    fight: Fight, attacker: Combatant, action: Action, means: Means, target: Combatant
) -> Difficulty:
    at = action.at if action.at and action.at in target.sheet.body else TORSO
    steps = injuries(fight, attacker, means.skill)
    if action.range and means.weapon and means.weapon.range and action.range > means.weapon.range:
        steps.append(("range", (action.range - 1) // means.weapon.range))
    if at != TORSO:
        steps.append((at, _CALLED_SHOTS.get(at, 1)))
    if action.steps:
        steps.append(("the GM", action.steps))
    start = max(ladder.THREE_QUARTERS if means.area else ladder.PLAIN, target.dodge or 0)
    rung = ladder.climb(start, sum(count for _, count in steps)) if steps else start
    received = target.attacked
    if action.cover is not None:  # What the GM says replaces the cover that was taken.
        received -= action.cover + sum(
            each.attacked for each in target.conditions if each.name == COVER
        )
    flats = (means.modifier, received, action.modifier)
    return Difficulty(
        at, start, steps, flats, rung, ladder.target_number(means.aim, rung, sum(flats))
    )


def attack(
    table: Table, attacker: Combatant, action: Action, means: Means, targets: Sequence[Combatant]
) -> None:
    fight = table.fight
    if action.charge:
        table.land(effects.move, attacker)
    die = table.roll(100, attacker.id, "attack", action.serial, action.roll)
    critical = (die <= ladder.ALWAYS or action.sneak) and not means.area
    rolled: tuple[int, tuple[Part, ...]] | None = None
    for target in targets:
        hard = difficulty(fight, attacker, action, means, target)
        hit = ladder.succeeds(die, hard.number) if action.hits is None else action.hits
        blow = record = None
        if hit:
            rolled = rolled or table.roll_amount(
                means.damage, attacker.id, "damage", action.serial, action.damage_dice
            )
            blow = _blow(action, means, target, hard.at, *rolled, critical=critical)
        if table.logged:
            record = Harm() if blow else None
            table.log(
                PercentileAttack(
                    **shot(attacker, action, means, target, targets),
                    die=die,
                    base=means.aim,
                    rung=hard.rung,
                    flats=tuple(filter(None, hard.flats)),
                    reasons=_reasons(hard, target),
                    at=hard.at,
                    sneak=action.sneak,
                    together=sum(not each.unseen for each in fight.standing(fight.acting)) > 1,
                    hit=hit,
                    critical=hit and critical,
                    blow=blow,
                    harm=record,
                )
            )
        if blow:
            table.land(effects.strike, blow, means.inflicts, record)


def _blow(
    action: Action,
    means: Means,
    target: Combatant,
    at: str,
    rolled: int,
    parts: tuple[Part, ...] = (),
    *,
    critical: bool,
) -> Blow:
    multipliers: tuple[float, ...] = ()
    if critical:
        multipliers = (max(2, means.critical) if action.sneak else means.critical,)
    if at == HEAD:
        multipliers += (HEAD_MULTIPLIER,)
    return Blow(target.id, rolled, target.dt(at), means.ignores_dt, multipliers, at, parts)


def _reasons(hard: Difficulty, target: Combatant) -> tuple[str, ...]:
    start = (
        ["dodging" if target.dodge == hard.start else "area"] if hard.start != ladder.PLAIN else []
    )
    return (*start, *(f"{why} {figure(count)}" for why, count in hard.steps))


def preview(
    fight: Fight, attacker: Combatant, action: Action, means: Means, target: Combatant
) -> Preview:
    hard = difficulty(fight, attacker, action, means, target)
    chance = ladder.chance(hard.number)
    plain = _blow(action, means, target, hard.at, 0, critical=action.sneak and not means.area)
    lucky = _blow(action, means, target, hard.at, 0, critical=not means.area)
    rate = wounds.per_wound(target) if options_of(fight).harm == "wounds" else 1
    damage = means.damage
    expected = (chance - ladder.ALWAYS) * damage.mean_dealt(plain, rate)
    expected += ladder.ALWAYS * damage.mean_dealt(lucky, rate)
    times = "".join(f" × {figure(by)}" for by in plain.multipliers)
    rolled = f"({damage})" if times and len(damage.pieces) > 1 else str(damage)
    return Preview(
        chance=chance,
        needs=f"die 1–{chance}",
        working=f"{rolled}{times}{plain.dt_working} =",
        low=replace(plain, rolled=damage.low).dealt,
        high=replace(plain, rolled=damage.high).dealt,
        expected=expected / 100,
        can_harm=replace(lucky, rolled=damage.high).dealt >= rate,
    )


def check(
    table: Table, combatant: Combatant, skill: str, action: Action, *, deed: str, secret: bool
) -> bool:
    fight = table.fight
    base = formulas.base_number(fight, combatant, skill)
    steps = action.steps + sum(count for _, count in injuries(fight, combatant, skill))
    rung = ladder.climb(ladder.PLAIN, steps)
    die = table.roll(100, combatant.id, skill, action.serial, action.roll)
    passed = (
        ladder.succeeds(die, ladder.target_number(base, rung, action.modifier))
        if action.hits is None
        else action.hits
    )
    critical = "critical " if action.hits is None and not ladder.ALWAYS < die < ladder.NEVER else ""
    verdict = critical + ("success" if passed else "failure")
    table.log(
        PercentileCheck(
            who=combatant.id,
            deed=deed,
            die=die,
            base=base,
            rung=rung,
            flat=action.modifier,
            verdict=verdict,
            secret=secret,
        )
    )
    return passed
