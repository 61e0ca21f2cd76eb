"""What this system's templates show of someone choosing: their die, and the called shots."""

from msgspec import Struct
from msgspec.structs import replace

from ..actions import Action
from ..body import PONY
from ..combatant import Combatant
from ..fight import Fight
from ..means import Means
from ..words import counted, figure, span
from . import attacks, deeds, formulas, ladder, wounds
from .events import number_working
from .options import options_of


class Spot(Struct, frozen=True):
    """A location as a target. What the chooser may not know of it is left empty."""

    name: str
    number: str
    working: str
    chosen: bool
    dt: str = ""
    pips: tuple[bool, ...] = ()
    state: str = ""
    word: str = ""

    @property
    def slug(self) -> str:
        return self.name.replace(" ", "-")


class Rung(Struct, frozen=True):
    label: str
    number: str
    state: str
    why: str


class Shot(Struct, frozen=True):
    spots: tuple[Spot, ...]
    pony: bool
    rungs: tuple[Rung, ...]
    working: str
    ranges: tuple[int, ...]
    toll: str = ""
    build: tuple[str, ...] = ()
    covers: tuple[int, ...] = (0, 25, 50, 75)

    @property
    def next_spot(self) -> Spot:
        chosen = next(place for place, spot in enumerate(self.spots) if spot.chosen)
        return self.spots[(chosen + 1) % len(self.spots)]

    @property
    def parts(self) -> dict[str, Spot]:
        """By name, for the figure."""
        return {spot.name.replace(" ", "_"): spot for spot in self.spots}


class Desk(Struct, frozen=True):
    die: int | None
    shift: int
    reach: int
    luck: int
    can_dodge: bool
    shot: Shot | None


def desk(
    fight: Fight, combatant: Combatant, aim: Action, budget: int, *, knows_target: bool
) -> Desk:
    shot = None
    if aim.target:
        means = formulas.means(fight, combatant, aim.using)
        shot = _shot(fight, combatant, aim, means, knows_target=knows_target)
    free = budget - deeds.committed(combatant)
    can_dodge = fight.waiting == "actions" and combatant.standing and free > 0
    return Desk(
        combatant.die,
        combatant.shift,
        formulas.reach(combatant),
        formulas.luck_left(combatant),
        can_dodge,
        shot,
    )


def _shot(
    fight: Fight, attacker: Combatant, aim: Action, means: Means, *, knows_target: bool
) -> Shot:
    target = fight[aim.target]
    hard = attacks.difficulty(fight, attacker, aim, means, target)
    wounded = knows_target and options_of(fight).harm == "wounds"
    spots = []
    for at in target.sheet.body:
        there = attacks.difficulty(fight, attacker, replace(aim, at=at), means, target)
        working = number_working(means.aim, there.rung, there.flats).partition(" =")[0]
        spot = Spot(
            at, "1–5" if there.number is None else figure(there.number), working, at == hard.at
        )
        if knows_target:
            spot = replace(spot, dt=f"DT {target.dt(at)}")
        spots.append(_with_wounds(spot, target) if wounded else spot)
    increment = (means.weapon and means.weapon.range) or 0
    shot = Shot(
        spots=tuple(spots),
        pony=not target.sheet.locations or set(PONY) == set(target.sheet.locations),
        rungs=_rungs(means.aim, hard),
        working=number_working(means.aim, hard.rung, hard.flats),
        ranges=tuple(increment * n for n in range(1, 7) if increment),
    )
    if not wounded:
        return shot
    rate, preview = wounds.per_wound(target), attacks.preview(fight, attacker, aim, means, target)
    build = (
        f"{rate} damage a wound",
        f"{wounds.cripples_at(target)} to cripple",
        f"{wounds.destroyed_at(target)} to destroy",
    )
    return replace(
        shot,
        toll=f"{span(preview.low // rate, preview.high // rate)} wounds before criticals",
        build=build,
    )


def _with_wounds(spot: Spot, target: Combatant) -> Spot:
    count, state = target.wounds.get(spot.name, 0), wounds.state_of(target, spot.name)
    pips = tuple(n < count for n in range(wounds.destroyed_at(target)))
    word = state.capitalize() or (counted(count, "wound") if count else "Unhurt")
    return replace(spot, pips=pips, state=state or ("hurt" if count else ""), word=word)


def _rungs(base: int, hard: attacks.Difficulty) -> tuple[Rung, ...]:
    whys, reached = {hard.start: "Start"}, 0
    for why, steps in hard.steps:
        reached += steps
        whys[ladder.climb(hard.start, reached)] = f"{why.capitalize()}: {figure(steps)}"
    low, high = sorted((hard.start, hard.rung))
    return tuple(
        Rung(
            label,
            "die 1–5" if rung == ladder.PAST else str(ladder.scaled(base, rung)),
            "at" if rung == hard.rung else "via" if low <= rung <= high else "",
            whys.get(rung, ""),
        )
        for rung, label in enumerate((*ladder.LABELS, "Past"))
    )
