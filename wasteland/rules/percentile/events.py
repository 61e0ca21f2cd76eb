from typing import ClassVar

from ..body import TORSO
from ..events import Attacked, Event, Line
from ..secrets import Reader
from ..words import figure, plus
from . import ladder


def number_working(base: int, rung: int, flats: tuple[int, ...]) -> str:
    number = ladder.target_number(base, rung, sum(flats))
    if number is None:
        return f"Past 1/10: only 1–{ladder.ALWAYS}"
    return f"{base} × {ladder.LABELS[rung]}{plus(*flats)} = {figure(number)}"


def shift_working(die: int, shift: int, modifier: int) -> str:
    terms = plus(shift, modifier)
    return f"{die}{terms} = {figure(die + shift + modifier)}" if terms else str(die)


class PercentileDie(Event, kw_only=True):
    topic: ClassVar[str] = "Initiative"

    die: int
    reach: int
    luck: bool = False

    def line(self, reader: Reader) -> Line:
        deed = "spends a luck card on a new initiative die" if self.luck else "rolls initiative"
        return Line(f"{deed}: {self.die}, reach {self.reach}")


class PercentileInitiative(Event, kw_only=True):
    topic: ClassVar[str] = "Initiative"

    die: int
    shift: int = 0
    modifier: int = 0

    def line(self, reader: Reader) -> Line:
        if reader.knows(self.who):
            return Line(f"announces {shift_working(self.die, self.shift, self.modifier)}")
        return Line(f"announces {figure(self.die + self.shift + self.modifier)}")


class PercentileAttack(Attacked, kw_only=True):
    base: int
    rung: int
    flats: tuple[int, ...] = ()
    reasons: tuple[str, ...] = ()
    at: str = TORSO
    sneak: bool = False
    together: bool = False

    def aim(self, reader: Reader) -> str:
        notes = [self.at, *(["sneak attack"] * self.sneak), *(["together"] * self.together)]
        return "".join(f", {note}" for note in notes)

    def roll_working(self, reader: Reader) -> str:
        verdict = "critical failure" if self.die >= ladder.NEVER and not self.hit else self.verdict
        if not reader.knows(self.who):
            return f"Die {self.die}, {verdict}."
        why = f" ({', '.join(self.reasons)})" if self.reasons else ""
        return (
            f"{number_working(self.base, self.rung, self.flats)}{why}. Die {self.die}, {verdict}."
        )


class PercentileCheck(Event, kw_only=True):
    deed: str
    die: int
    base: int
    rung: int
    flat: int = 0
    verdict: str

    def line(self, reader: Reader) -> Line:
        working = (
            f"{number_working(self.base, self.rung, (self.flat,))}. "
            if reader.knows(self.who)
            else ""
        )
        return Line(self.deed, f"{working}Die {self.die}, {self.verdict}.")
