"""Declaring: checking a queue, pricing it and putting in the draws that it needs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from . import limits
from .actions import HOLD, Action, Deed, deed_called
from .amounts import Amount
from .combatant import Combatant
from .dice import require_face
from .means import label_of, require_weapon
from .refusal import Refused, require_between
from .sheet import UNARMED, named
from .table import Table
from .words import counted, listed

_UNSTORABLE = re.compile(f"[{limits.UNSTORABLE}]")


def declare(table: Table, combatant: Combatant, actions: Sequence[Action]) -> None:
    """Replace a queue, or refuse it whole. Actions that have a serial were vetted before."""
    if combatant.out:
        raise Refused(f"{combatant.name} is {combatant.out} and cannot act.")
    queue = planned(table, combatant, actions)
    cost = sum(action.cost or 0 for action in queue)
    available = table.system.available(table.fight, combatant)
    # A queue that a smaller budget has overtaken stands, and may still be edited down.
    kept = all(action.serial for action in actions)
    if cost > available and not (kept and cost <= combatant.queued):
        draws = [action.using for action in queue if action.implied]
        with_draws = f", with drawing {listed(draws)}" if draws else ""
        has = f"{combatant.name} has {counted(available, table.system.unit)}"
        if available < (budget := table.system.budget(table.fight, combatant)):
            has += f" left of {budget}"
        raise Refused(f"{has}, and this queue would cost {cost}{with_draws}.", "cost")
    combatant.queue = queue


def planned(table: Table, combatant: Combatant, actions: Sequence[Action]) -> tuple[Action, ...]:
    """The actions as they would be queued, whatever they cost."""
    _require_room(combatant, len(actions))
    taken = {action.serial for action in (*combatant.did, *actions)}
    serials = (serial for serial in count(1) if serial not in taken)
    in_hand = combatant.drawn
    queue = []
    for action in actions:
        if action.implied:
            continue
        ready = (
            action
            if action.serial
            else replace(vetted(table, combatant, action, in_hand), serial=next(serials))
        )
        if ready.kind == "draw":
            in_hand = ready.using
        elif (
            ready.kind == "attack"
            and ready.using != in_hand
            and named(combatant.sheet.weapons, ready.using)
        ):
            in_hand = ready.using
            cost = table.system.deeds(table.fight)["draw"].cost
            queue.append(Action("draw", in_hand, cost=cost, serial=-ready.serial, implied=True))
        queue.append(ready)
    _require_room(combatant, len(queue))
    _require_stock(combatant, queue)
    return tuple(queue)


def vetted(table: Table, combatant: Combatant, action: Action, in_hand: str | None) -> Action:
    """The action with its names resolved and its cost filled in."""
    require_between(action.cost or 0, 0, limits.COST, "A cost", "cost")
    if len(action.using) > limits.PHRASE:
        raise Refused(f"An action’s text has at most {limits.PHRASE} characters.", "using")
    if _UNSTORABLE.search(action.using):
        raise Refused("An action’s text has a character that cannot be stored.", "using")
    deeds = table.system.deeds(table.fight)
    match action.kind:
        case "attack":
            action = _attack(table, combatant, action, in_hand)
        case "draw" | "reload":
            weapon = require_weapon(combatant, action.using or in_hand or "")
            action = replace(action, using=weapon.name, cost=deeds[action.kind].cost)
        case "use" | "cast":
            action = _remedy(table, combatant, action)
        case "talk":
            action = replace(
                action, cost=deeds["talk"].cost if action.cost is None else action.cost
            )
        case "other":
            action = _other(action, deeds, in_hand)
    require_rollable(table, combatant, action)
    return table.system.vet(table.fight, combatant, action)


def require_rollable(table: Table, combatant: Combatant, action: Action) -> None:
    """Refuse typed dice that could not have been thrown."""
    require_face(action.roll, 100, combatant.name)
    require_face(action.awake, 100, combatant.name, "awake")
    require_between(action.modifier, -limits.MODIFIER, limits.MODIFIER, "A modifier", "modifier")
    if not action.damage_dice:
        return
    amount = Amount.from_pieces()
    remedies = combatant.sheet.items if action.kind == "use" else combatant.sheet.spells
    if action.kind == "attack":
        amount = table.means(combatant, action.using).damage
    elif remedy := named(remedies, action.using):
        amount, _ = table.system.remedy(table.fight, combatant, combatant, remedy)
    require_dice(amount, action.damage_dice, f"{combatant.name}’s {label_of(action.using)}")


def _attack(table: Table, combatant: Combatant, action: Action, in_hand: str | None) -> Action:
    fight = table.fight
    if not action.target:
        raise Refused("Choose a target first.", "target")
    means = table.means(combatant, action.using or in_hand or UNARMED)
    target, *also = (each.id for each in fight.each((action.target, *action.also)))
    fallback = action.fallback if action.fallback in ("", HOLD) else fight[action.fallback].id
    if combatant.id in (target, fallback):
        raise Refused(f"{combatant.name} cannot attack themselves.", "target")
    if also and not means.area:
        raise Refused(f"{means.label} is not an area attack, so it has one target.", "also")
    return replace(
        action,
        using=means.name,
        target=target,
        also=tuple(also),
        fallback=fallback,
        cost=means.cost,
    )


def _remedy(table: Table, combatant: Combatant, action: Action) -> Action:
    fight, sheet = table.fight, combatant.sheet
    patient = fight[action.target] if action.target else combatant
    item = named(sheet.items, action.using) if action.kind == "use" else None
    spell = named(sheet.spells, action.using) if action.kind == "cast" else None
    if (remedy := item or spell) is None:
        what = "item" if action.kind == "use" else "spell"
        raise Refused(f"{combatant.name} has no {what} called “{action.using}”.", "using")
    if spell and spell.damage:
        return _attack(table, combatant, replace(action, kind="attack"), None)
    cost = table.system.spell_cost(spell) if spell else table.system.deeds(fight)["item"].cost
    return replace(
        action, using=remedy.name, target="" if patient is combatant else patient.id, cost=cost
    )


def _other(action: Action, deeds: dict[str, Deed], in_hand: str | None) -> Action:
    text = action.using.strip()
    if not text:
        raise Refused("Say what the action is.", "using")
    if deed := deed_called(deeds, text):
        cost = deed.cost if action.cost is None else action.cost
        if deed.name == "reload" and in_hand:
            return replace(action, kind="reload", using=in_hand, cost=cost)
        return replace(action, using=deed.name, cost=cost)
    if action.cost is None:
        raise Refused(f"“{text}” is not in the table of actions, so it needs a cost.", "cost")
    return replace(action, using=text)


def require_dice(amount: Amount, faces: Sequence[int], whose: str) -> None:
    if len(faces) > len(amount.dice):
        dice = "1 die" if len(amount.dice) == 1 else f"{len(amount.dice) or 'no'} dice"
        raise Refused(f"{whose} rolls {dice}, not {len(faces)}.", "damage_dice")
    for face, sides in zip(faces, amount.dice, strict=False):
        require_face(face, abs(sides), whose, "damage_dice")


def _require_room(combatant: Combatant, actions: int) -> None:
    if actions > limits.QUEUE:
        raise Refused(f"{combatant.name}’s queue can hold at most {limits.QUEUE} actions.")


def _require_stock(combatant: Combatant, queue: Iterable[Action]) -> None:
    for name, uses in Counter(action.using for action in queue if action.kind == "use").items():
        item = named(combatant.sheet.items, name)
        if item and (1 if item.is_armour else uses) > combatant.count(item):
            raise Refused(
                f"{combatant.name} has {combatant.count(item) or 'no'} {item.name} left.", "using"
            )
