"""What each audience is shown. The players' is built from a list of what they may see."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from . import engine
from .combatant import Combatant
from .conditions import Condition
from .fight import Fight, Ruling
from .secrets import Reader
from .sheet import Sheet
from .system import Health, System
from .systems import SYSTEMS

_BAR_STEPS = 20


class View(Struct, frozen=True):
    """A fight for pages to draw. Whatever `fight` holds, its audience may know."""

    fight: Fight
    system: System
    reader: Reader
    health: dict[str, Health]
    """Where `full` is 0 there is no bar to draw."""


def gm_view(fight: Fight) -> View:
    system = SYSTEMS[fight.rules]
    health = {each.id: system.health(fight, each) for each in fight.roster}
    return View(fight, system, engine.reader(fight, gm=True), health)


def players_view(whole: Fight) -> View:
    system = SYSTEMS[whole.rules]
    fight = _without_unseen_ambush(_past_the_unseen(whole, system))
    reader = engine.reader(fight, gm=False)
    seen = {each.id: each for each in fight.roster if not each.unseen}
    projected = Fight(
        rules=fight.rules,
        options=fight.options,
        combatants={key: _as_seen(each, reader) for key, each in seen.items()},
        started=fight.started,
        round=fight.round,
        order=tuple(
            group for ids in fight.order if (group := tuple(key for key in ids if key in seen))
        ),
        acting=tuple(key for key in fight.acting if key in seen),
        ambush=fight.ambush,
        critical=fight.critical and Ruling("", "", 0, 0, ()),
        sides=tuple(sorted({each.side for each in seen.values()})),
        outcome=fight.outcome,
    )
    health = {key: _health(system.health(fight, each), each, reader) for key, each in seen.items()}
    return View(projected, system, reader, health)


def _past_the_unseen(fight: Fight, system: System) -> Fight:
    """The turn marker never rests on someone hidden: it shows whoever comes after them."""
    if not _only_unseen_are_up(fight, system):
        return fight
    table = engine.scratch(fight)
    for _ in fight.combatants:
        if not _only_unseen_are_up(table.fight, system):
            break
        for each in system.up(table.fight):
            each.queue, each.standing_order = (), ""
        system.resolve(table, "turn")
    return table.fight


def _only_unseen_are_up(fight: Fight, system: System) -> bool:
    up = system.up(fight)
    return bool(up) and all(each.unseen for each in up)


def _without_unseen_ambush(fight: Fight) -> Fight:
    """To the players, a surprise round in which nobody they can see takes part never was."""
    if not fight.ambush:
        return fight
    ambush = tuple(
        key
        for key, each in fight.combatants.items()
        if not each.unseen and (key in fight.ambush or each.sheet.quick_witted)
    )
    return replace(fight, ambush=ambush, round=fight.round if ambush else max(1, fight.round))


def _as_seen(combatant: Combatant, reader: Reader) -> Combatant:
    if combatant.side == "party":
        return combatant
    sheet = combatant.sheet
    seen = Combatant(
        id=combatant.id,
        name=combatant.name,
        kind=combatant.kind,
        side=combatant.side,
        sheet=Sheet(race=sheet.race, locations=sheet.locations),
        hp=0,
        out=combatant.out,
        position=combatant.position,
        initiative=combatant.initiative,
        done=combatant.done,
        dodge=combatant.dodge,
        conditions=tuple(
            Condition(name=each.name, attacked=each.attacked) for each in combatant.conditions
        ),
    )
    if not reader.knows(combatant.id):
        return seen
    return replace(
        seen,
        sheet=replace(sheet, abilities="", tactics=""),
        hp=combatant.hp,
        wounds=combatant.wounds,
        conditions=combatant.conditions,
        worn=combatant.worn,
        die=combatant.die,
        shift=combatant.shift,
    )


def _health(health: Health, combatant: Combatant, reader: Reader) -> Health:
    if reader.knows(combatant.id) or reader.sharing == "numbers":
        return health
    if reader.sharing == "nothing":
        return Health(0, 0, "", stance=health.stance)
    steps = _BAR_STEPS if reader.sharing == "bar" else 0
    return replace(
        health,
        now=ceil(health.now * steps / health.full),
        full=steps,
        text="" if combatant.out else _in_a_word(health),
    )


def _in_a_word(health: Health) -> str:
    share = health.now / health.full
    if share == 1:
        return "Unhurt"
    if share > 0.5:
        return "Hurt"
    return "Bloodied" if share > 0.2 else "Near death"
