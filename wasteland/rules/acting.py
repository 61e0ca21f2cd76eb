"""Carrying out one action, in any system."""

from collections.abc import Sequence
from typing import Any

from . import effects
from .actions import HOLD, Action
from .combatant import Combatant
from .conditions import COVER, STEALTHED
from .gear import Item, Remedy
from .harm import BEYOND_HELP
from .means import Means
from .refusal import Refused
from .sheet import MAGIC, named
from .table import Table


def act(table: Table, combatant: Combatant) -> None:
    """Resolve the first action in a queue."""
    action = combatant.queue[0]
    combatant.queue = combatant.queue[1:]
    combatant.did += (action,)
    combatant.spent += action.cost or 0
    if table.system.before_action(table, combatant, action):
        _PERFORMERS[action.kind](table, combatant, action)


def opponents(table: Table, attacker: Combatant) -> list[Combatant]:
    """Those standing and unhidden on the other side, in initiative order."""
    fight, unveiled = table.fight, table.unveiled
    side = {"party": "enemy", "enemy": "party"}.get(attacker.side)
    combatants = fight.combatants
    placed = [combatants[key] for group in fight.order for key in group]
    if len(placed) < len(combatants):
        placed += [each for each in combatants.values() if each.initiative is None]
    return [
        other
        for other in placed
        if other.side == side and not (other.out or other.hidden or other.id in unveiled)
    ]


def shot(
    attacker: Combatant,
    action: Action,
    means: Means,
    target: Combatant,
    targets: Sequence[Combatant],
) -> dict[str, Any]:
    """The fields of an attack's event that are the same in every system."""
    first = target is targets[0]
    return {
        "who": attacker.id,
        "whom": target.id,
        "using": means.label,
        "serial": action.serial,
        "overruled": action.hits is not None,
        "instead_of": "" if target.id in (action.target, *action.also) else action.target,
        "splash": not first,
        "rounds": int(first and bool(means.weapon and means.weapon.magazine)),
    }


def _attack(table: Table, attacker: Combatant, action: Action) -> None:
    try:
        means = table.means(attacker, action.using)
    except Refused:  # The GM took the weapon away after it was declared.
        table.tell("not_in_hand", attacker.id, action.using)
        return
    combatants = table.fight.combatants
    targets = [combatants[action.target]]
    if action.also or targets[0].out:
        standing = table.fight.standing((action.target, *action.also))
        targets = standing or _fallback(table, attacker, action)
        if not targets:
            return
    if weapon := means.weapon:
        if attacker.drawn != weapon.name:
            table.tell("not_in_hand", attacker.id, weapon.name)
            return
        if weapon.magazine:
            fired = attacker.fired.get(weapon.name, 0)
            if fired >= weapon.magazine:
                table.tell("empty", attacker.id, weapon.name)
                return
            attacker.fired = {**attacker.fired, weapon.name: fired + 1}
    if attacker.hidden:
        effects.reveal(table, attacker)
    table.system.attack(table, attacker, action, means, targets)


def _fallback(table: Table, attacker: Combatant, action: Action) -> list[Combatant]:
    if action.fallback == HOLD:
        table.tell("holds", attacker.id, whom=action.target)
        return []
    if action.fallback and (named_one := table.fight.standing([action.fallback])):
        return named_one
    if others := opponents(table, attacker):
        return others[:1]
    table.tell("no_target", attacker.id)
    return []


def _draw(table: Table, combatant: Combatant, action: Action) -> None:
    if weapon := named(combatant.sheet.weapons, action.using):
        combatant.drawn = weapon.name
        table.tell("draws", combatant.id, weapon.name)


def _reload(table: Table, combatant: Combatant, action: Action) -> None:
    weapon = named(combatant.sheet.weapons, action.using)
    if weapon and weapon.magazine:
        missing = min(weapon.magazine, combatant.fired.get(weapon.name, 0))
        spare = combatant.spare(weapon)
        if missing and spare == 0:
            table.tell("no_spare", combatant.id, weapon.name)
            return
        rounds = missing if spare is None else min(missing, spare)
        combatant.fired = {**combatant.fired, weapon.name: missing - rounds}
        if spare is not None:
            taken = combatant.reloaded.get(weapon.name, 0) + rounds
            combatant.reloaded = {**combatant.reloaded, weapon.name: taken}
    table.tell("reloads", combatant.id, action.using)


def _talk(table: Table, combatant: Combatant, action: Action) -> None:
    if action.using:
        table.tell("talks", combatant.id, action.using)
    else:
        table.tell("does", combatant.id, "talks")


def _use(table: Table, user: Combatant, action: Action) -> None:
    item = named(user.sheet.items, action.using)
    patient = table.fight.combatants[action.target or user.id]
    if item is None or not user.count(item):
        table.tell("none_left", user.id, action.using)
    elif item.is_armour:
        table.land(_wear, user, item)
    elif patient.out in BEYOND_HELP:
        table.tell("beyond_help", user.id, item.name, whom=patient.id)
    else:
        user.used = {**user.used, item.name: user.used.get(item.name, 0) + 1}
        table.tell("uses" if patient is user else "uses_on", user.id, item.name, whom=patient.id)
        _apply(table, user, patient, item, action)


def _wear(table: Table, combatant: Combatant, armour: Item) -> None:
    others = tuple(name for name in combatant.worn if name != armour.name)
    putting_on = others == combatant.worn
    combatant.worn = (*others, armour.name) if putting_on else others
    table.tell("wears" if putting_on else "doffs", combatant.id, armour.name)


def _cast(table: Table, caster: Combatant, action: Action) -> None:
    spell = named(caster.sheet.spells, action.using)
    patient = table.fight.combatants[action.target or caster.id]
    if spell is None:
        table.tell("none_left", caster.id, action.using)
    elif patient.out in BEYOND_HELP:
        table.tell("beyond_help", caster.id, spell.name, whom=patient.id)
    elif table.system.check(table, caster, MAGIC, action, deed=f"casts {spell.name}"):
        _apply(table, caster, patient, spell, action)


def _apply(
    table: Table, user: Combatant, patient: Combatant, remedy: Remedy, action: Action
) -> None:
    amount, per_unit = table.system.remedy(table.fight, user, patient, remedy)
    if amount.high:
        total, parts = table.roll_amount(
            amount, user.id, "healing", action.serial, action.damage_dice
        )
        effects.heal(table, patient, total, parts, per_unit)
    if condition := table.system.condition(remedy.condition):
        table.land(effects.afflict, patient, condition)
    if remedy.hides:
        table.land(effects.afflict, user, STEALTHED)


def _other(table: Table, combatant: Combatant, action: Action) -> None:
    system = table.system
    if system.perform(table, combatant, action):
        return
    deed = system.deeds(table.fight).get(action.using)
    if deed and deed.check:
        system.check(table, combatant, deed.check, action, deed=deed.told)
    else:
        table.tell("does", combatant.id, deed.told if deed else action.using)
    if deed and deed.moves:
        table.land(effects.move, combatant)
    if action.using == "cover":
        table.land(effects.afflict, combatant, system.condition(COVER))
    elif action.using == "stand":
        table.land(effects.end_conditions, combatant, lambda each: each.until == "stands")


_PERFORMERS = {
    "attack": _attack,
    "draw": _draw,
    "reload": _reload,
    "talk": _talk,
    "use": _use,
    "cast": _cast,
    "other": _other,
}
