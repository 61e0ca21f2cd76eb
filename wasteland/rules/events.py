"""What happened, with the terms of its arithmetic. Events are worded only when shown."""

from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from .conditions import Condition
from .damage import Blow, Harm, Part, summed
from .dice import Die
from .words import counted, figure

if TYPE_CHECKING:
    from .secrets import Reader


class Line(Struct, frozen=True):
    """`Concrete Jungle` `9mm pistol at Grapeshot` / `72 + 10 = 82, hit.` `16 − 8 DT =` `8`."""

    deed: str
    roll: str = ""
    working: str = ""
    result: str = ""
    outcome: str = ""
    tone: Literal["", "miss", "harm", "critical"] = ""

    @property
    def detail(self) -> str:
        text = " ".join(filter(None, (self.roll, self.working, self.result)))
        return f"{text} ({self.outcome})" if text and self.outcome else text or self.outcome


class Event(Struct, kw_only=True, omit_defaults=True, tag_field="event", tag=str.lower):
    topic: ClassVar[str] = ""
    """Where there is one, the log folds all of a round's events on it to a line."""

    who: str = ""
    whom: str = ""
    round: int = 0
    secret: bool = False
    """For the GM alone."""
    private: bool = False
    """It gives away `who`'s numbers, so it is for those who may know them."""
    dice: tuple[Die, ...] = ()

    def line(self, reader: "Reader") -> Line:
        raise NotImplementedError


PHRASES = {
    "joins": "joins the fight",
    "removed": "is taken off the roster",
    "revealed": "is revealed",
    "hides": "is hidden",
    "draws": "draws {detail}",
    "reloads": "reloads {detail}",
    "no_spare": "has no spare rounds for {detail}",
    "talks": "says: {detail}",
    "does": "{detail}",
    "uses": "uses {detail}",
    "uses_on": "uses {detail} on {whom}",
    "none_left": "has no {detail} left",
    "beyond_help": "keeps {detail}: {whom} is beyond its help",
    "wears": "puts on {detail}",
    "doffs": "takes off {detail}",
    "empty": "loses an attack: {detail} is empty",
    "not_in_hand": "loses an attack: {detail} is not in hand",
    "holds": "holds fire: {whom} is out",
    "no_target": "has nobody left to attack",
    "barred": "cannot: {detail}",
    "struck": "is interrupted: {detail}",
    "recovers": "is no longer affected by {detail}",
    "out": "is out: {detail}",
    "back": "is back in the fight",
    "side": "changes side: {detail}",
    "position": "is {detail}",
    "edited": "is edited: {detail}",
    "moved": "is moved in the order",
    "standing_order": "follows a standing order: {detail}",
    "skipped": "{detail}",
    "posts": "posts: {detail}",
    "note": "{detail}",
    "options": "Options changed. {detail}",
    "ambush": "A surprise round begins.",
    "victory": "The fight is over: the party wins.",
    "defeat": "The fight is over: the party has fallen.",
    "both": "The fight is over: both sides have fallen.",
    "called": "The GM ends the fight. {detail}",
    "resumed": "The fight goes on.",
}


class Happened(Event, kw_only=True):
    """Anything that has no arithmetic. `what` is a key of PHRASES."""

    what: str
    detail: str = ""

    def line(self, reader: "Reader") -> Line:
        text = PHRASES[self.what].format(detail=self.detail, whom=reader.name(self.whom))
        return Line(text.strip())


class Afflicted(Event, kw_only=True):
    condition: Condition

    def line(self, reader: "Reader") -> Line:
        condition = self.condition
        effect = condition.effect(reader.unit) if reader.knows(self.who) else ""
        ending = reader.ending(condition)
        return Line(f"gains {condition.name}{f' ({effect})' if effect else ''} {ending}".strip())


class Hurt(Event, kw_only=True):
    amount: int
    cause: str = ""
    at: str = ""
    harm: Harm

    def line(self, reader: "Reader") -> Line:
        deed = f"is hurt{self.cause and f' by {self.cause}'}{self.at and f' in the {self.at}'}"
        outcome = reader.outcome(self.who, self.harm)
        if not reader.knows(self.who):
            return Line(deed, outcome=outcome)
        result = self.harm.wound_working(self.amount) or f"{self.amount} damage"
        return Line(deed, result=result, outcome=outcome, tone="harm")


class Healed(Event, kw_only=True):
    amount: int
    parts: tuple[Part, ...] = ()
    harm: Harm

    def line(self, reader: "Reader") -> Line:
        outcome = reader.outcome(self.who, self.harm)
        if not reader.knows(self.who):
            return Line("is healed", outcome=outcome)
        harm = self.harm
        working = (
            f"{summed(self.parts)} = {self.amount}" if len(self.parts) > 1 else str(self.amount)
        )
        if harm.wounds is None:
            return Line("is healed", result=f"{working} hit points", outcome=outcome)
        rate = f"/{harm.per_wound}" if harm.per_wound else ""
        return Line(
            "is healed",
            result=f"{working}{rate}: {counted(harm.wounds, 'wound')} removed",
            outcome=outcome,
        )


class Rolled(Event, kw_only=True):
    expression: str
    parts: tuple[Part, ...]

    def line(self, reader: "Reader") -> Line:
        deed = f"{'rolls' if self.who else 'The GM rolls'} {self.expression}"
        total = figure(sum(part.value for part in self.parts))
        if self.who and not reader.knows(self.who):
            return Line(deed, result=total)
        return Line(deed, working=f"{summed(self.parts)} =", result=total)


class Attacked(Event, kw_only=True):
    """One attack on one target. Each system adds the terms of its own roll."""

    using: str
    serial: int = 0
    die: int = 0
    hit: bool = False
    critical: bool = False
    overruled: bool = False
    instead_of: str = ""
    splash: bool = False
    """A further target of an area attack: no further shot was fired."""
    rounds: int = 0
    """Ammunition spent."""
    blow: Blow | None = None
    harm: Harm | None = None

    def roll_working(self, reader: "Reader") -> str:
        raise NotImplementedError

    def aim(self, reader: "Reader") -> str:
        return ""

    @property
    def verdict(self) -> str:
        verdict = "critical" if self.critical else "hit" if self.hit else "miss"
        return f"{verdict}, by the GM’s word" if self.overruled else verdict

    def line(self, reader: "Reader") -> Line:
        deed = f"{self.using} at {reader.name(self.whom)}{self.aim(reader)}"
        if self.instead_of and reader.sees(self.instead_of):
            deed += f", as {reader.name(self.instead_of)} is out"
        roll = self.roll_working(reader)
        if self.blow is None or self.harm is None:
            return Line(deed, roll, tone="critical" if self.hit else "miss")
        working, result = reader.blow(self.who, self.blow, self.harm)
        outcome = reader.outcome(self.whom, self.harm)
        return Line(deed, roll, working, result, outcome, "critical" if self.critical else "harm")
