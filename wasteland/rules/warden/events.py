from typing import ClassVar

from ..events import Attacked, Event, Line
from ..secrets import Reader
from ..words import figure, plus


class WardenInitiative(Event, kw_only=True):
    topic: ClassVar[str] = "Initiative"

    die: int
    bonus: int

    def line(self, reader: Reader) -> Line:
        total = figure(self.die + self.bonus)
        working = f"{self.die}{plus(self.bonus)} = {total}" if reader.knows(self.who) else total
        return Line(f"rolls initiative: {working}")


class WardenTie(Event, kw_only=True):
    topic: ClassVar[str] = "Initiative"

    chosen: bool = False

    def line(self, reader: Reader) -> Line:
        how = "by the GM’s choice" if self.chosen else "on a coin flip"
        return Line(f"goes before {reader.name(self.whom)}, {how}")


class WardenAttack(Attacked, kw_only=True):
    bonus: int
    modifiers: tuple[int, ...] = ()

    def roll_working(self, reader: Reader) -> str:
        if not reader.knows(self.who):
            return f"Die {self.die}, {self.verdict}."
        total = self.die + self.bonus + sum(self.modifiers)
        return f"{self.die}{plus(self.bonus, *self.modifiers)} = {figure(total)}, {self.verdict}."


class WardenRuling(Attacked, kw_only=True):
    """The damage of a critical that waited. The attack before it has the roll."""

    def roll_working(self, reader: Reader) -> str:
        return "The GM rules:"


class WardenCheck(Event, kw_only=True):
    deed: str
    die: int
    bonus: int
    modifier: int = 0
    passed: bool | None = None
    """None where it is for the GM to judge."""

    def line(self, reader: Reader) -> Line:
        total = figure(self.die + self.bonus + self.modifier)
        roll = (
            f"{self.die}{plus(self.bonus, self.modifier)} = {total}"
            if reader.knows(self.who)
            else f"Die {self.die}"
        )
        verdict = {None: ".", True: ", it works.", False: ", it fails."}[self.passed]
        return Line(self.deed, roll + verdict, tone="miss" if self.passed is False else "")
