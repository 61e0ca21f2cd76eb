"""d100, lowest first, shifted by up to one's reach before the order is announced."""

from itertools import groupby
from typing import ClassVar, Literal

from .. import turns
from ..combatant import Combatant
from ..commands import Command, Initiative
from ..commands.base import names
from ..dice import require_face
from ..fight import Fight, Who
from ..initiative import throw
from ..refusal import Refused
from ..table import Table
from .events import PercentileDie, PercentileInitiative
from .formulas import initiative_modifier, luck_left, reach
from .options import options_of

DIE = 100


def takes_part(fight: Fight, combatant: Combatant) -> bool:
    """In a surprise round, only the ambushers and the Quick Witted do."""
    return fight.round > 0 or combatant.id in fight.ambush or combatant.sheet.quick_witted


def roll(table: Table, command: Initiative) -> None:
    fight = table.fight
    if command.ties:
        raise Refused("In the percentile system the `ties` option settles ties.")
    if command.ambush:
        _spring_ambush(table, command.ambush)
    if not fight.round and not any(takes_part(fight, each) for each in fight.roster):
        fight.round = 1  # Every ambusher has been removed, so nobody is surprised.
    typed = command.typed(fight)
    for who in (*typed, *command.shift, *command.luck):
        if not takes_part(fight, fight[who]):
            raise Refused(f"{fight[who].name} is surprised, and has no initiative this round.")
    if options_of(fight).initiative == "reshift" and fight.round > 1:
        for who, face in typed.items():
            if fight[who].die not in (None, face):
                why = f"keeps the die of {fight[who].die}: only the shift is fresh"
                raise Refused(f"{fight[who].name} {why}.", "dice")
    rollers = [each for each in fight.roster if takes_part(fight, each)]
    fresh = [each for each in rollers if each.die is None or each.id in typed]
    for each in throw(table, fresh, typed, squads=command.squads):
        each.shift = 0
        _log_die(table, each)
    for who, bought in command.luck.items():
        _spend_luck(table, fight[who], bought)
    for who, by in command.shift.items():
        _shift(fight[who], by)
    if command.announce:
        _announce(table, rollers)


def roll_for_earliest(table: Table) -> None:
    roll(table, Initiative(announce=False))
    rollers = [each for each in table.fight.roster if takes_part(table.fight, each)]
    for each in rollers:
        if not each.out:
            each.shift = -reach(each)
    _announce(table, rollers)


def seat(table: Table, newcomer: Combatant, die: int | None, shift: int) -> None:
    fight = table.fight
    require_face(die, DIE, newcomer.name, "die")
    _require_reach(newcomer, shift)
    others_have_rolled = any(each.die for each in fight.roster if each.standing)
    if not takes_part(fight, newcomer) or not (die or fight.order or others_have_rolled):
        return
    newcomer.die, newcomer.shift = table.roll(DIE, newcomer.id, "initiative", typed=die), shift
    _log_die(table, newcomer)
    if fight.order:
        _fix(table, newcomer)
        place = turns.first_place_after(fight, lambda each: _rank(fight, each), newcomer)
        heads = (fight.combatants[group[0]] for group in fight.order[place : place + 1])
        ties = any(_rank(fight, head) == _rank(fight, newcomer) for head in heads)
        turns.take_place(fight, newcomer, place, joins=ties)


def clear_for_new_round(fight: Fight) -> None:
    """After a surprise round, and after any round unless initiative is rolled once."""
    after_surprise, how = fight.round == 1, options_of(fight).initiative
    if how == "once" and not after_surprise:
        return
    fight.order = ()
    for combatant in fight.combatants.values():
        if combatant.out != "removed":
            combatant.initiative = None
        # Those who are out keep their place, and so their die and their shift.
        if combatant.standing:
            combatant.shift = 0
            if after_surprise or how == "reroll":
                combatant.die = None


def _spring_ambush(table: Table, ambush: tuple[str, ...]) -> None:
    fight = table.fight
    if fight.round != 1 or fight.ambush:
        raise Refused("A surprise round can only open a fight.", "ambush")
    fight.ambush, fight.round = tuple(each.id for each in fight.each(ambush)), 0
    for combatant in fight.roster:
        if not takes_part(fight, combatant):
            combatant.die, combatant.shift = None, 0
    table.tell("ambush", secret=all(each.unseen for each in fight.each(ambush)))


def _announce(table: Table, rollers: list[Combatant]) -> None:
    fight = table.fight
    for combatant in rollers:
        _fix(table, combatant)
    placed = sorted(
        (each for each in fight.combatants.values() if each.initiative is not None),
        key=lambda each: _rank(fight, each),
    )
    fight.order = tuple(
        tuple(each.id for each in group)
        for _, group in groupby(placed, lambda each: _rank(fight, each))
    )


def _fix(table: Table, combatant: Combatant) -> None:
    if combatant.standing:  # A penalty may have cut their reach since they chose.
        most = reach(combatant)
        combatant.shift = max(-most, min(most, combatant.shift))
    die, modifier = combatant.die or 0, initiative_modifier(combatant)
    combatant.initiative = die + combatant.shift + modifier
    combatant.tiebreak = -combatant.score("agility")
    if table.logged and combatant.standing:
        table.log(
            PercentileInitiative(
                who=combatant.id, die=die, shift=combatant.shift, modifier=modifier
            )
        )


def _rank(fight: Fight, combatant: Combatant) -> tuple[int, int]:
    """Those of equal rank act simultaneously."""
    ties, initiative = options_of(fight).ties, combatant.initiative or 0
    if ties == "tens":
        return initiative // 10, 0
    return initiative, combatant.tiebreak if ties == "agility" else 0


def _log_die(table: Table, combatant: Combatant, *, luck: bool = False) -> None:
    if table.logged:
        table.log(
            PercentileDie(
                who=combatant.id,
                die=combatant.die or 0,
                reach=reach(combatant),
                luck=luck,
                private=True,
            )
        )


def _require_die(combatant: Combatant) -> None:
    if combatant.die is None:
        raise Refused(f"{combatant.name} has not rolled initiative.")


def _require_reach(combatant: Combatant, by: int) -> None:
    if abs(by) > (most := reach(combatant)):
        raise Refused(
            f"{combatant.name}’s reach is {most}, so they cannot shift by {abs(by)}.", "shift"
        )


def _shift(combatant: Combatant, by: int) -> None:
    _require_die(combatant)
    _require_reach(combatant, by)
    combatant.shift = by


def _spend_luck(table: Table, combatant: Combatant, face: int | None) -> None:
    _require_die(combatant)
    if not luck_left(combatant):
        raise Refused(f"{combatant.name} has no luck card left.", "luck")
    combatant.luck_spent += 1
    combatant.die = table.roll(DIE, combatant.id, "initiative", f"luck{combatant.luck_spent}", face)
    combatant.shift = 0
    _log_die(table, combatant, luck=True)


class Shift(Command, frozen=True, kw_only=True):
    declares: ClassVar[bool] = True

    who: Who
    by: int | Literal["earliest", "latest"]

    def run(self, table: Table) -> None:
        table.require("initiative")
        for combatant in table.fight.each(self.who):
            extremes = {"earliest": -reach(combatant), "latest": reach(combatant)}
            _shift(combatant, self.by if isinstance(self.by, int) else extremes[self.by])

    def label(self, fight: Fight) -> str:
        return f"Shift of {names(fight, self.who)}"


class Luck(Command, frozen=True, kw_only=True):
    """A luck card buys a plain new initiative die."""

    who: str
    die: int | None = None

    def run(self, table: Table) -> None:
        table.require("initiative")
        _spend_luck(table, table.fight[self.who], self.die)

    def label(self, fight: Fight) -> str:
        return f"Luck card of {fight[self.who].name}"
