"""The GM's word: harm, conditions, rolls, notes and options."""

from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from .. import effects, limits, queues, reading
from ..actions import Action
from ..amounts import Amount
from ..attributes import ATTRIBUTES, SKILLS
from ..body import TORSO
from ..conditions import Condition
from ..events import Rolled
from ..expression import parse
from ..fight import Fight, Who
from ..harm import require_location
from ..options import title_of
from ..refusal import Refused, require_between
from ..table import Table
from .base import IN_PLAY, Command, names


class Hurt(Command, frozen=True, kw_only=True):
    who: Who
    amount: int
    at: str = ""
    less_dt: bool = False
    """Each takes off their own DT."""

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        require_between(self.amount, 0, limits.AMOUNT, "Damage", "amount")
        for combatant in table.fight.each(self.who):
            at = self.at and require_location(combatant, self.at)
            dt = combatant.dt(at or TORSO) if self.less_dt else 0
            cause = f"{self.amount} less DT" if self.less_dt and combatant.side == "party" else ""
            effects.hurt(table, combatant, max(0, self.amount - dt), at, cause)

    def label(self, fight: Fight) -> str:
        return f"{self.amount} damage to {names(fight, self.who)}"


class Heal(Command, frozen=True, kw_only=True):
    who: Who
    amount: int
    """Hit points, or wounds where those are counted."""

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        require_between(self.amount, 0, limits.AMOUNT, "Healing", "amount")
        for combatant in table.fight.each(self.who):
            effects.heal(table, combatant, self.amount)

    def label(self, fight: Fight) -> str:
        return f"Healing {names(fight, self.who)}"


class Afflict(Command, frozen=True, kw_only=True, tag="condition"):
    who: Who
    condition: Condition

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        fight, condition = table.fight, self.condition
        endings = (
            condition.rounds,
            condition.until_start_of,
            condition.until_end_of,
            condition.until,
        )
        if sum(ending is not None for ending in endings) > 1:
            raise Refused(
                "A condition ends in one way: after some rounds, or with one turn.", "rounds"
            )
        condition = replace(
            condition,
            until_start_of=condition.until_start_of and fight[condition.until_start_of].id,
            until_end_of=condition.until_end_of and fight[condition.until_end_of].id,
        )
        for combatant in fight.each(self.who):
            effects.afflict(table, combatant, condition)

    def label(self, fight: Fight) -> str:
        return f"{self.condition.name} on {names(fight, self.who)}"


class Cure(Command, frozen=True, kw_only=True):
    who: Who
    name: str

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        bearers = [
            each for each in table.fight.each(self.who) if any(map(self._is_it, each.conditions))
        ]
        if not bearers:
            raise Refused(f"{names(table.fight, self.who)}: no condition is called “{self.name}”.")
        for bearer in bearers:
            effects.end_conditions(table, bearer, self._is_it)

    def _is_it(self, condition: Condition) -> bool:
        return condition.name.casefold() == self.name.casefold()

    def label(self, fight: Fight) -> str:
        return f"Ending {self.name} on {names(fight, self.who)}"


class Check(Command, frozen=True, kw_only=True):
    who: Who
    skill: limits.Name
    """A skill or an attribute."""
    roll: int | None = None
    modifier: int = 0
    steps_harder: int = msgspec.field(default=0, name="steps")
    secret: bool = False

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        fight, skill = table.fight, self.skill.lower()
        action = Action(
            "other", skill, roll=self.roll, modifier=self.modifier, steps=self.steps_harder
        )
        for combatant in fight.each(self.who):
            if skill not in (*ATTRIBUTES, *SKILLS, *fight.options.skills, *combatant.sheet.skills):
                raise Refused(f"“{self.skill}” is neither a skill nor an attribute.", "skill")
            queues.require_rollable(table, combatant, action)
            table.system.vet(fight, combatant, replace(action, using=""))
            table.system.check(
                table, combatant, skill, action, deed=f"checks {skill}", secret=self.secret
            )

    def label(self, fight: Fight) -> str:
        return f"{self.skill.capitalize()} check by {names(fight, self.who)}"


class Roll(Command, frozen=True, kw_only=True):
    expression: str
    who: str = ""
    dice: tuple[int, ...] = ()
    secret: bool = False

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        roller = table.fight[self.who] if self.who else None
        expression = parse(self.expression, "expression")
        if roller is None and any(term.attribute for term in expression.terms):
            raise Refused("An attribute needs someone to roll it.", "expression")
        amount = Amount.of(expression, roller.score if roller else lambda _: 0)
        queues.require_dice(amount, self.dice, str(expression))
        who = roller.id if roller else ""
        _, parts = table.roll_amount(amount, who, "roll", 0, self.dice)
        table.log(Rolled(who=who, expression=str(expression), parts=parts, secret=self.secret))

    def label(self, fight: Fight) -> str:
        return f"Rolling {self.expression}"


class Note(Command, frozen=True, kw_only=True):
    text: limits.Notes
    secret: bool = True

    def run(self, table: Table) -> None:
        table.tell("note", detail=self.text, secret=self.secret)

    def label(self, fight: Fight) -> str:
        return "A note"


class SetOptions(Command, frozen=True, kw_only=True, tag="options"):
    options: dict[str, Any]

    def run(self, table: Table) -> None:
        fight = table.fight
        old = asdict(fight.options)
        fight.options = reading.convert(old | self.options, table.system.options_type, "options")
        table.forget_means()
        changed = [
            f"{title_of(fight.options, name)}: {old[name]} → {value}"
            for name, value in asdict(fight.options).items()
            if value != old[name]
        ]
        if changed and fight.started:
            table.tell("options", detail="; ".join(changed), secret=True)
            for combatant in fight.roster:
                effects.judge(table, combatant)

    def label(self, fight: Fight) -> str:
        return "Changing the options"
