"""Wounds by location, crippling, death and passing out."""

from .. import harm
from ..amounts import Amount, amount_of
from ..body import HEAD, TORSO
from ..combatant import Combatant, Out
from ..damage import Harm
from ..system import Health
from ..table import Table
from ..words import counted
from . import ladder

_POTIONS = ((100, "1d12+4"), (75, "1d10+3"), (50, "1d8+2"), (25, "1d6+1"), (1, "1d4"), (0, "1"))


def per_wound(combatant: Combatant) -> int:
    return combatant.sheet.damage_per_wound or min(20, 10 + combatant.sheet.level // 3)


def cripples_at(combatant: Combatant) -> int:
    return max(1, combatant.score("endurance") // 2)


def destroyed_at(combatant: Combatant) -> int:
    return combatant.score("endurance")


def faint_at(combatant: Combatant) -> int:
    return 4 * combatant.score("endurance")


def stays_awake_on(combatant: Combatant) -> int:
    return ladder.scaled(10 * combatant.score("endurance"), ladder.THREE_QUARTERS)


def total(combatant: Combatant) -> int:
    return sum(combatant.wounds.values())


def is_crippled(combatant: Combatant, at: str) -> bool:
    return at in combatant.wounds and combatant.wounds[at] >= cripples_at(combatant)


def crippled(combatant: Combatant) -> list[str]:
    return [at for at in combatant.sheet.body if is_crippled(combatant, at)]


def is_lame(combatant: Combatant) -> bool:
    return any("leg" in at.lower() for at in crippled(combatant))


def state_of(combatant: Combatant, at: str) -> str:
    if combatant.wounds.get(at, 0) >= destroyed_at(combatant):
        return "destroyed"
    return "crippled" if is_crippled(combatant, at) else ""


def verdict(combatant: Combatant) -> Out:
    wounds, limit = combatant.wounds, destroyed_at(combatant)
    if wounds.get(TORSO, 0) >= limit or wounds.get(HEAD, 0) >= limit:
        return "dead"
    return "down" if combatant.sheet.mook and total(combatant) >= limit else ""


def judge(table: Table, combatant: Combatant) -> None:
    how = verdict(combatant)
    if how and combatant.out in ("", "down", "unconscious"):
        harm.put_out(table, combatant, how)


def wound(table: Table, combatant: Combatant, damage: int, at: str, record: Harm | None) -> None:
    rate, had = per_wound(combatant), combatant.wounds.get(at, 0)
    taken = min(damage // rate, max(0, destroyed_at(combatant) - had))
    before = (combatant.out, state_of(combatant, at)) if record else ("", "")
    if taken:
        combatant.wounds = {**combatant.wounds, at: had + taken}
        judge(table, combatant)
    if record:
        record.wounds, record.per_wound, record.capped = taken, rate, taken < damage // rate
        if combatant.out != before[0]:
            record.outcome = combatant.out
        elif state_of(combatant, at) != before[1]:
            record.outcome = f"{at} {state_of(combatant, at)}"


def mend(combatant: Combatant, wounds: int, record: Harm) -> None:
    """One wound at a time, from whichever location is then worst."""
    left = {at: combatant.wounds[at] for at in combatant.sheet.body if at in combatant.wounds}
    record.wounds = min(wounds, sum(left.values()))
    for _ in range(record.wounds):
        left[max(left, key=left.__getitem__)] -= 1
    combatant.wounds = {at: count for at, count in left.items() if count}
    if wounds and combatant.out in harm.HARMED_OUT:
        combatant.out = verdict(combatant)
        record.outcome = "" if combatant.out else "back up"


def potion(user: Combatant) -> Amount:
    dice = next(dice for rank, dice in _POTIONS if user.rank("medicine") >= rank)
    return amount_of(dice, user)


def health(combatant: Combatant) -> Health:
    """The bar shows how far off the nearest way of going out is."""
    wounds, limit, count = combatant.wounds, destroyed_at(combatant), total(combatant)
    marks = tuple(f"{at} {state_of(combatant, at)}".capitalize() for at in crippled(combatant))
    if combatant.sheet.mook:
        return Health(max(0, limit - count), limit, f"{count} of {counted(limit, 'wound')}", marks)
    full = faint_at(combatant)
    vital = max(wounds.get(HEAD, 0), wounds.get(TORSO, 0)) * full // limit
    left = max(0 if vital >= full else 1, full - max(vital, count))
    return Health(left, full, counted(count, "wound") if count else "Unhurt", marks)
