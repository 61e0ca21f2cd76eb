"""Choosing actions. Previews are worked out only for whoever is selected."""

from msgspec import Struct
from msgspec.structs import replace

from characters.display import ammunition
from wasteland.rules.actions import Action, Deed
from wasteland.rules.combatant import Combatant
from wasteland.rules.describing import describe
from wasteland.rules.means import Means, label_of, means_names
from wasteland.rules.projection import View
from wasteland.rules.sheet import Sheet
from wasteland.rules.system import Derived, Preview
from wasteland.rules.words import counted, signed, span

from .aim import targets_for


class Target(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    side: str
    note: str
    needs: str
    chance: int
    working: str
    damage: str
    soaked: bool
    chosen: bool


class Attack(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    cost: int
    price: str
    chance: int
    damage: str
    note: str
    area: bool
    held: bool
    chosen: bool
    affordable: bool


class Queued(Struct, frozen=True, kw_only=True):
    serial: int
    what: str
    whom: str
    price: str
    typed: str
    implied: bool
    rolled: bool


class Desk(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    side: str
    unit: str
    aim: Action
    target_name: str
    preview: Preview | None
    skill: Derived
    known: bool
    """Whether the damage shown is after the target's DT, which may be a secret."""
    targets: tuple[tuple[str, str], ...]
    """The id and name of each opponent, and of whoever is aimed at."""
    everyone: tuple[tuple[str, str], ...]
    attacks: tuple[Attack, ...]
    deeds: tuple[Deed, ...]
    did: tuple[Queued, ...]
    queue: tuple[Queued, ...]
    attacking: bool
    spent: int
    budget: int
    left: int
    alone: bool
    """Up by themselves, so that an action can be resolved as it is chosen."""
    more: object
    """What the system's own templates add."""

    @property
    def area(self) -> bool:
        return any(each.chosen and each.area for each in self.attacks)


def desk_of(view: View, combatant: Combatant, aim: Action) -> Desk:
    fight, system = view.fight, view.system
    others = targets_for(fight, combatant)
    means = system.means(fight, combatant, aim.using)
    target = fight.combatants.get(aim.target)
    known = view.reader.knows(aim.target)
    left = max(0, system.available(fight, combatant) - combatant.queued)
    budget = system.budget(fight, combatant)
    deeds = system.deeds(fight)
    return Desk(
        id=combatant.id,
        name=combatant.name,
        side=combatant.side,
        unit=system.unit,
        aim=aim,
        target_name=target.name if target else "",
        preview=system.preview(fight, combatant, aim, means, target) if target else None,
        skill=system.skill_number(fight, combatant, means.skill),
        known=known,
        targets=tuple(
            (each.id, each.name) for each in others if combatant.opposes(each) or each is target
        ),
        everyone=tuple((each.id, each.name) for each in others),
        attacks=tuple(
            _attack(view, combatant, aim, name, target, left)
            for name in means_names(combatant)
            if target
        ),
        deeds=tuple(deeds.values()),
        did=tuple(_queued(view, each, deeds) for each in combatant.did),
        queue=tuple(_queued(view, each, deeds) for each in combatant.queue),
        attacking=any(each.kind == "attack" for each in combatant.queue),
        spent=max(0, budget - left),
        budget=budget,
        left=left,
        alone=fight.waiting == "actions"
        and [each.id for each in fight.standing(fight.acting)] == [combatant.id],
        more=system.desk(fight, combatant, aim, knows_target=known),
    )


def prospects(view: View, attacker: Combatant, desk: Desk) -> tuple[Target, ...]:
    """The chosen attack's chance and damage against each of the desk's targets."""
    means = view.system.means(view.fight, attacker, desk.aim.using)
    targets = (view.fight[key] for key, _ in desk.targets)
    return tuple(_target(view, attacker, desk.aim, means, each) for each in targets)


def _target(
    view: View, attacker: Combatant, aim: Action, means: Means, target: Combatant
) -> Target:
    preview = view.system.preview(view.fight, attacker, aim, means, target)
    notes = [f"{each.name} {signed(each.attacked)}" for each in target.conditions if each.attacked]
    known = view.reader.knows(target.id)
    return Target(
        id=target.id,
        name=target.name,
        side=target.side,
        note=", ".join(["Hidden"] * target.hidden + notes),
        needs=preview.needs,
        chance=preview.chance,
        working=preview.working if known else "",
        damage=span(preview.low, preview.high),
        soaked=known and not preview.high,
        chosen=target.id == aim.target,
    )


def _attack(
    view: View, attacker: Combatant, aim: Action, name: str, target: Combatant, left: int
) -> Attack:
    fight, system = view.fight, view.system
    means = system.means(fight, attacker, name)
    preview = system.preview(fight, attacker, replace(aim, using=name), means, target)
    in_hand = next(
        (each.using for each in attacker.queue[::-1] if each.kind == "draw"), attacker.drawn
    )
    draws = means.weapon is not None and in_hand != name
    cost = means.cost + (system.deeds(fight)["draw"].cost if draws else 0)
    notes = [
        "With draw" if draws else "In hand" if means.weapon else "",
        ammunition(attacker, means),
        "Ignores DT" * (not means.meets_dt),
        "Area" * means.area,
    ]
    return Attack(
        name=name,
        label=means.label,
        cost=cost,
        price=counted(cost, system.unit),
        chance=preview.chance,
        damage=span(preview.low, preview.high).replace(" to ", "–"),
        note=" · ".join(filter(None, notes)) or means.skill.capitalize(),
        area=means.area,
        held=name == in_hand,
        chosen=name == aim.using,
        affordable=cost <= left,
    )


def _queued(view: View, action: Action, deeds: dict[str, Deed]) -> Queued:
    what, whom = describe(action, deeds, view.fight.name_of)
    rulings = [
        f"die {action.roll}" * bool(action.roll),
        {None: "", True: "hits", False: "misses"}[action.hits],
    ]
    return Queued(
        serial=action.serial,
        what=what,
        whom=whom,
        price=counted(action.cost or 0, view.system.unit),
        typed=", ".join(filter(None, rulings)) if view.reader.gm else "",
        implied=action.implied,
        rolled=action.kind in ("attack", "cast", "use", "other"),
    )


def reference_of(view: View) -> tuple[tuple[str, str, str], ...]:
    """Every action, with its cost and what it does."""
    fight, system = view.fight, view.system
    anyone = Combatant(id="", name="", side="party", sheet=Sheet(), hp=1)
    attacks = [
        (
            f"Attack with {label_of(name).lower()}",
            system.means(fight, anyone, name).cost,
            "Needs no draw",
        )
        for name in means_names(anyone)
    ]
    priced = [
        *attacks,
        *((each.label, each.cost, each.does) for each in system.deeds(fight).values()),
    ]
    return (
        ("Attack with a weapon, or cast", "On the sheet", "One round from the magazine"),
        *((label, counted(cost, system.unit), does) for label, cost, does in priced),
        ("Anything else", "As agreed", "In your own words"),
    )
