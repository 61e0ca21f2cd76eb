"""One fight played to its end, by the tactic behind "fill the empty queues"."""

from typing import Literal

from msgspec import Struct, msgpack

from .. import engine, tactics, turns
from ..acting import opponents
from ..actions import Action
from ..combatant import Combatant
from ..commands import Begin
from ..dice import SeededDice
from ..fight import Fight
from ..refusal import Refused
from ..systems import SYSTEMS
from ..table import Memo, Table
from .mismatches import nobody_can_be_hurt
from .tally import Tally

STALEMATE_AFTER = 100
_MOST_PLANS = 20_000
Fire = Literal["spread", "focus"]


class Tactics(Struct, frozen=True):
    party: Fire = "spread"
    enemy: Fire = "spread"

    def __str__(self) -> str:
        fire = {"spread": "spreads its fire", "focus": "fires on the first opponent in order"}
        sides = (
            f"each side {fire[self.party]}"
            if self.party == self.enemy
            else f"the party {fire[self.party]} and the enemy {fire[self.enemy]}"
        )
        return (
            f"Assumes that {sides}, that everyone spends the whole budget on their best weapon, "
            "that criticals take the weapon’s multiplier, and that nobody heals, takes cover or "
            "retreats. Real players do better or worse."
        )


def starting_point(fight: Fight) -> Fight:
    """The fight, started and with nothing left to ask the GM. Refused if it has no two sides."""
    for side, who in (("party", "party"), ("enemy", "enemy side")):
        if not any(each.side == side for each in fight.roster):
            raise Refused(f"There is nobody on the {who}, so there is no fight to forecast.")
    if not fight.started:
        fight, _ = engine.apply(fight, Begin(), SeededDice(0))
    table = engine.scratch(fight)
    fight = table.fight
    fight.options = table.system.unattended(fight.options)
    fight.sides, fight.outcome = ("enemy", "party"), ""
    for combatant in fight.roster:
        combatant.standing_order = ""
    turns.settle(table)
    return fight


class Playout:
    """Works out once what does not change from one run to the next."""

    def __init__(self, fight: Fight, fire: Tactics) -> None:
        self.fight = fight
        self.system = SYSTEMS[fight.rules]
        self.spreads = {"party": fire.party == "spread", "enemy": fire.enemy == "spread"}
        self.heroes = [each.id for each in fight.roster if each.side == "party"]
        self.hopeless = not fight.outcome and nobody_can_be_hurt(fight)
        self._means: Memo = {}
        self._plans: dict[tuple[object, ...], tuple[Action, ...]] = {}

    def tally(self, runs: int, seed: str) -> Tally:
        tally, dice = Tally(runs), SeededDice(seed)
        if self.hopeless:
            return Tally(
                runs,
                stalemate=runs,
                downs={key: runs for key in self.heroes if self.fight[key].out},
            )
        for _ in range(runs):
            fight = self._play(Table(self.fight, self.system, dice, logged=False, memo=self._means))
            tally.party_wins += fight.outcome == "victory"
            tally.enemy_wins += fight.outcome == "defeat"
            tally.both_fall += fight.outcome == "both"
            tally.stalemate += not fight.outcome
            if fight.outcome and not self.fight.outcome:
                rounds = fight.round - self.fight.round + 1
                tally.rounds[rounds] = tally.rounds.get(rounds, 0) + 1
            for key in self.heroes:
                if fight.combatants[key].out:
                    tally.downs[key] = tally.downs.get(key, 0) + 1
        return tally

    def _play(self, table: Table) -> Fight:
        fight, system = table.fight, self.system
        last_round = fight.round + STALEMATE_AFTER
        shots = {"party": 0, "enemy": 0}
        while not fight.outcome and fight.round < last_round:
            if fight.critical or not fight.order:
                system.go_unasked(table)
                turns.settle(table)
                continue
            targets: dict[str, list[Combatant]] = {}
            for combatant in system.up(fight):
                side = combatant.side
                if combatant.queue or combatant.ready or side == "neutral":
                    continue
                if side not in targets:
                    targets[side] = opponents(table, combatant)
                if choices := targets[side]:
                    combatant.queue = self._plan(
                        table, combatant, choices[shots[side] % len(choices)]
                    )
                    shots[side] += self.spreads[side]
            system.resolve(table, "turn")
        return fight

    def _plan(self, table: Table, combatant: Combatant, target: Combatant) -> tuple[Action, ...]:
        """Kept under all that it depends on, so that every process gets the same one."""
        key: tuple[object, ...] = (
            combatant.id,
            target.id,
            combatant.drawn,
            combatant.spent,
            *combatant.fired.items(),
        )
        if (
            combatant.conditions
            or combatant.reloaded
            or target.conditions
            or target.dodge
            or not table.fight.round
        ):
            key += (
                msgpack.encode(
                    (
                        combatant.conditions,
                        combatant.reloaded,
                        target.conditions,
                        target.dodge,
                        not table.fight.round,
                    )
                ),
            )
        if combatant.wounds:
            key += (*self.system.crippled(combatant),)
        if combatant.worn or target.worn:
            key += (combatant.worn, target.worn)
        if (plan := self._plans.get(key)) is None:
            if len(self._plans) >= _MOST_PLANS:
                self._plans.clear()
            plan = self._plans[key] = tuple(tactics.best_attacks(table, combatant, target))
        return plan
