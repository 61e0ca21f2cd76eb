"""d100 + bonus against `hit_on`, then damage less DT."""

from collections.abc import Sequence

from msgspec.structs import replace

from .. import effects
from ..acting import shot
from ..actions import Action
from ..combatant import Combatant
from ..damage import Blow, Harm, Part
from ..fight import Fight, Ruling
from ..means import Means
from ..system import Preview
from ..table import Table
from . import formulas
from .events import WardenAttack, WardenCheck
from .options import WardenOptions, options_of


def least_die(options: WardenOptions, action: Action, means: Means, target: Combatant) -> int:
    return options.hit_on - means.aim - means.modifier - action.modifier - target.attacked


def attack(
    table: Table, attacker: Combatant, action: Action, means: Means, targets: Sequence[Combatant]
) -> None:
    options = options_of(table.fight)
    die = table.roll(100, attacker.id, "attack", action.serial, action.roll)
    critical = die >= options.critical_on and options.criticals != "off"
    asks = critical and (
        options.criticals == "ask" or (options.criticals == "party" and attacker.side == "party")
    )
    rolled: tuple[int, tuple[Part, ...]] | None = None
    waiting = []
    for target in targets:
        hit = (
            die >= least_die(options, action, means, target) if action.hits is None else action.hits
        )
        blow = None
        if hit:
            rolled = rolled or table.roll_amount(
                means.damage, attacker.id, "damage", action.serial, action.damage_dice
            )
            blow = _blow(means, target, *rolled)
            if asks:
                waiting.append(blow)
                blow = None
            elif critical:
                blow.multipliers = (means.critical,)
        record = None
        if table.logged:
            record = Harm() if blow else None
            table.log(
                WardenAttack(
                    **shot(attacker, action, means, target, targets),
                    die=die,
                    bonus=means.aim,
                    modifiers=tuple(
                        filter(None, (means.modifier, target.attacked, action.modifier))
                    ),
                    hit=hit,
                    critical=hit and critical,
                    blow=blow,
                    harm=record,
                )
            )
        if blow:
            effects.strike(table, blow, means.inflicts, record)
    if waiting:
        table.fight.critical = Ruling(
            attacker.id, means.label, die, means.critical, tuple(waiting), means.inflicts
        )


def _blow(means: Means, target: Combatant, rolled: int, parts: tuple[Part, ...] = ()) -> Blow:
    return Blow(
        target.id, rolled, target.dt() if means.meets_dt else None, means.ignores_dt, parts=parts
    )


def preview(fight: Fight, action: Action, means: Means, target: Combatant) -> Preview:
    options = options_of(fight)
    least = max(1, least_die(options, action, means, target))
    chance = max(0, 101 - least)
    criticals = 0 if options.criticals == "off" else max(0, 101 - max(least, options.critical_on))
    damage = means.damage
    plain = _blow(means, target, damage.high)
    lucky = replace(plain, multipliers=(means.critical,))
    expected = (chance - criticals) * damage.mean_dealt(plain)
    expected += criticals * damage.mean_dealt(lucky)
    return Preview(
        chance=chance,
        needs=f"die {least}+" if chance else "out of reach",
        working=f"{damage.brief}{plain.dt_working} =",
        low=replace(plain, rolled=damage.low).dealt,
        high=plain.dealt,
        expected=expected / 100,
        can_harm=bool(chance and plain.dealt) or bool(criticals and lucky.dealt),
    )


def check(
    table: Table, combatant: Combatant, skill: str, action: Action, *, deed: str, secret: bool
) -> bool:
    bonus = formulas.bonus(combatant, skill)
    die = table.roll(100, combatant.id, skill, action.serial, action.roll)
    passed = (
        die + bonus + action.modifier >= options_of(table.fight).hit_on
        if action.hits is None
        else action.hits
    )
    verdict = passed if action.kind == "cast" else None
    table.log(
        WardenCheck(
            who=combatant.id,
            deed=deed,
            die=die,
            bonus=bonus,
            modifier=action.modifier,
            passed=verdict,
            secret=secret,
        )
    )
    return passed
