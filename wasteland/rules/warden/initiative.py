"""d10 + Perception, highest first, kept for the whole encounter."""

from typing import TYPE_CHECKING

from .. import turns
from ..combatant import Combatant
from ..dice import require_face
from ..initiative import throw
from ..refusal import Refused
from ..table import Table
from .events import WardenInitiative, WardenTie
from .formulas import initiative_bonus

if TYPE_CHECKING:
    from ..commands import Initiative

DIE = 10


def roll(table: Table, command: "Initiative") -> None:
    fight = table.fight
    if command.shift or command.luck or command.ambush:
        raise Refused("The Game Warden system has no shifts, luck cards or surprise rounds.")
    favoured = [fight[who].id for who in command.ties]
    for combatant in throw(table, fight.roster, command.typed(fight), squads=command.squads):
        _place(table, combatant, favoured)


def seat(table: Table, newcomer: Combatant, die: int | None, shift: int) -> None:
    if shift:
        raise Refused("The Game Warden system has no shifts.", "shift")
    require_face(die, DIE, newcomer.name, "die")
    if table.fight.order:
        newcomer.die = table.roll(DIE, newcomer.id, "initiative", typed=die)
        _place(table, newcomer, [])
    else:
        newcomer.die = die


def _place(table: Table, combatant: Combatant, favoured: list[str]) -> None:
    fight = table.fight
    bonus = initiative_bonus(combatant)
    combatant.initiative = (combatant.die or 0) + bonus
    if table.logged:
        table.log(WardenInitiative(who=combatant.id, die=combatant.die or 0, bonus=bonus))
    first = turns.first_place_after(fight, lambda each: -(each.initiative or 0), combatant)
    tied = []
    for (key,) in fight.order[first:]:
        if fight.combatants[key].initiative != combatant.initiative:
            break
        tied.append(key)
    behind = _settle_tie(table, combatant, tied, favoured) if tied else 0
    turns.take_place(fight, combatant, first + behind)


def _settle_tie(table: Table, combatant: Combatant, tied: list[str], favoured: list[str]) -> int:
    """How many of those on the same number go first. Among two, this is a coin flip."""
    chosen = combatant.id in favoured
    ahead = favoured[: favoured.index(combatant.id)] if chosen else favoured
    behind = sum(key in ahead for key in tied)
    if not chosen and behind < len(tied):
        behind += table.roll(len(tied) - behind + 1, combatant.id, "tie") - 1
    else:
        chosen = True
    who, whom = (tied[behind - 1], combatant.id) if behind else (combatant.id, tied[0])
    table.log(WardenTie(who=who, whom=whom, chosen=chosen, secret=True))
    return behind
