"""The named actions, what bars them, and those that only this system has."""

from msgspec.structs import replace

from .. import effects, harm, limits
from ..actions import Action, Deed
from ..body import WINGS
from ..combatant import Combatant
from ..commands import Command
from ..conditions import COVER, PRONE, Condition
from ..fight import Fight
from ..refusal import Refused, require_between
from ..table import Table
from . import attacks, formulas, ladder, wounds
from .events import PercentileCheck

IN_COVER = Condition(name=COVER, attacked=-25, until="moves")
DEEDS = {
    deed.name: deed
    for deed in (
        Deed("move", "Move", "moves", 1, "Leaves cover", moves=True),
        Deed("cover", "Take cover", "takes cover", 1, "25% cover until you move"),
        Deed("dodge", "Dodge", "dodges", 1, "Attacks on you start further down the ladder"),
        Deed("draw", "Draw", "draws", 1, "Queued for you before an attack with another weapon"),
        Deed("reload", "Reload", "reloads", 1, "Refills the magazine"),
        Deed("item", "Use item", "uses an item", 1),
        Deed("hide", "Hide", "tries to hide", 1, "A sneak check; on a success you are hidden"),
        Deed(
            "maneuver",
            "Aerial maneuver",
            "makes an aerial maneuver",
            1,
            "A flight check; not with crippled wings",
            moves=True,
            check="flight",
        ),
        Deed("hack", "Hack a terminal", "hacks a terminal", 1, "A science check", check="science"),
        Deed("prone", "Drop prone", "drops prone", 1, "−10 on attacks made and received"),
        Deed("stand", "Stand", "stands up", 1),
        Deed("sprint", "Sprint", "sprints", 2, "Not with a crippled leg", moves=True),
        Deed(
            "charge",
            "Charge",
            "charges",
            2,
            "Not with a crippled leg; tick it on an attack to strike too",
            moves=True,
        ),
        Deed("talk", "Talk", "talks", 0, "Short talk is free"),
        Deed(
            "monologue", "Monologue", "delivers a monologue", 1, "Both actions if it is all you do"
        ),
    )
}


def vet(fight: Fight, combatant: Combatant, action: Action) -> Action:
    require_between(action.steps, -limits.COST, limits.COST, "Steps", "steps")
    require_between(action.range, 0, limits.AMOUNT, "Range", "range")
    require_between(action.cover or 0, 0, 100, "Cover", "cover")
    if action.at and action.target:
        action = replace(action, at=harm.require_location(fight[action.target], action.at))
    if why := _bar(combatant, action):
        raise Refused(f"{combatant.name} cannot: {why}.")
    return replace(action, cost=DEEDS["charge"].cost) if action.charge else action


def _bar(combatant: Combatant, action: Action) -> str:
    name = "charge" if action.charge else action.using if action.kind == "other" else ""
    if name in ("sprint", "charge") and wounds.is_lame(combatant):
        return "a crippled leg bars sprinting and charging"
    if name == "maneuver" and wounds.is_crippled(combatant, WINGS):
        return "crippled wings bar flight"
    return ""


def before_action(table: Table, combatant: Combatant, action: Action) -> bool:
    if not action.cost:
        return True
    if combatant.dodge is not None:
        table.land(_set_dodge, combatant, None)
    if not combatant.wounds:
        return True
    is_faint = wounds.total(combatant) >= wounds.faint_at(combatant)
    if is_faint and not _stays_awake(table, combatant, action):
        combatant.queue = ()
        table.land(_pass_out, combatant)
        return False
    if why := _bar(combatant, action):
        table.tell("barred", combatant.id, why)
    return not why


def _stays_awake(table: Table, combatant: Combatant, action: Action) -> bool:
    die = table.roll(100, combatant.id, "staying awake", action.serial, action.awake)
    awake = die <= wounds.stays_awake_on(combatant)
    base = formulas.base_number(table.fight, combatant, "endurance")
    verdict = "still awake" if awake else "passes out"
    table.log(
        PercentileCheck(
            who=combatant.id,
            deed="fights to stay awake",
            die=die,
            base=base,
            rung=ladder.THREE_QUARTERS,
            verdict=verdict,
        )
    )
    return awake


def _pass_out(table: Table, combatant: Combatant) -> None:
    if not combatant.out:
        harm.put_out(table, combatant, "unconscious")


def perform(table: Table, combatant: Combatant, action: Action) -> bool:
    name = action.using
    if name == "dodge":
        _dodge(table, combatant, action)
    elif name == "hide":
        if attacks.check(table, combatant, "sneak", action, deed=DEEDS[name].told, secret=False):
            table.land(effects.hide, combatant)
    elif name == "prone":
        table.land(effects.afflict, combatant, PRONE)
    elif name == "cover" and action.cover is not None:
        table.land(effects.afflict, combatant, replace(IN_COVER, attacked=-action.cover))
    else:
        return False
    return True


def _dodge(table: Table, combatant: Combatant, action: Action) -> None:
    base = formulas.base_number(table.fight, combatant, "agility")
    die = table.roll(100, combatant.id, "dodge", action.serial, action.roll)
    # Our ruling: a poor dodge never makes the dodger easier to hit.
    rung = max(ladder.PLAIN, ladder.hardest_reached(base, die) or 0)
    helps = rung > ladder.PLAIN
    verdict = f"attacks start at {ladder.LABELS[rung]}" if helps else "no help"
    table.log(
        PercentileCheck(
            who=combatant.id, deed="dodges", die=die, base=base, rung=rung, verdict=verdict
        )
    )
    table.land(_set_dodge, combatant, rung if helps else None)


def _set_dodge(table: Table, combatant: Combatant, rung: int | None) -> None:
    combatant.dodge = rung


def committed(combatant: Combatant) -> int:
    """This round's actions that are spent or queued. After their turn, a queue is next round's."""
    return combatant.spent + (0 if combatant.done else combatant.queued)


class Dodge(Command, frozen=True, kw_only=True):
    """Dodge at once, on or out of turn, with an action of this round's that is still free."""

    who: str
    roll: int | None = None
    awake: int | None = None

    def run(self, table: Table) -> None:
        table.require("actions")
        fight, dodger = table.fight, table.fight[self.who]
        if dodger.out:
            raise Refused(f"{dodger.name} is {dodger.out} and cannot dodge.")
        budget = table.system.budget(fight, dodger)
        if (taken := committed(dodger)) >= budget:
            why = f"has {budget} this round, and has spent or queued {taken}"
            raise Refused(f"A dodge takes an action. {dodger.name} {why}.")
        dodger.spent += 1
        # Far from any queue's serials, so that it keeps dice of its own.
        action = Action(
            "other", "dodge", cost=1, serial=1000 + dodger.spent, roll=self.roll, awake=self.awake
        )
        if before_action(table, dodger, action):
            _dodge(table, dodger, action)

    def label(self, fight: Fight) -> str:
        return f"Dodge of {fight[self.who].name}"
