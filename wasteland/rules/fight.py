from collections.abc import Iterable
from copy import copy
from typing import Literal

from msgspec import Struct

from .combatant import Combatant, Side
from .damage import Blow
from .gear import Affliction
from .options import Options
from .refusal import Refused

Waiting = Literal["start", "initiative", "actions", "critical", "over"]
Outcome = Literal["", "victory", "defeat", "both", "called"]
Pace = Literal["turn", "step", "queued"]
Who = str | tuple[str, ...]


class Ruling(Struct, frozen=True, omit_defaults=True):
    """A critical hit that waits for the GM."""

    who: str
    using: str
    die: int
    multiplier: float
    """The weapon's own, to suggest."""
    blows: tuple[Blow, ...]
    inflicts: Affliction = None
    pace: Pace = "turn"


class Fight(Struct, kw_only=True):
    rules: str
    options: Options
    combatants: dict[str, Combatant] = {}
    """In order of entry. The removed stay, for their names and their places in the order."""
    started: bool = False
    round: int = 1
    order: tuple[tuple[str, ...], ...] = ()
    acting: tuple[str, ...] = ()
    """The cursor: those whose turn has started and not ended."""
    ambush: tuple[str, ...] = ()
    critical: Ruling | None = None
    sides: tuple[Side, ...] = ()
    """The sides that have had someone standing, and so can lose."""
    outcome: Outcome = ""
    moves: int = 0
    """How often play has moved on. A click says which move it was meant for."""

    @property
    def waiting(self) -> Waiting:
        if not self.started:
            return "start"
        if self.outcome:
            return "over"
        if self.critical:
            return "critical"
        return "actions" if self.order else "initiative"

    @property
    def roster(self) -> list[Combatant]:
        return [each for each in self.combatants.values() if each.out != "removed"]

    @property
    def groups(self) -> list[list[Combatant]]:
        """The order, without the removed."""
        members = ([self.combatants[key] for key in group] for group in self.order)
        groups = ([each for each in group if each.out != "removed"] for group in members)
        return [group for group in groups if group]

    @property
    def lineup(self) -> list[Combatant]:
        """The roster in initiative order, then those who have no place in it."""
        placed = [each for group in self.groups for each in group]
        return placed + [each for each in self.roster if each.initiative is None]

    def __getitem__(self, who: str) -> Combatant:
        """Someone on the roster, by id or by name."""
        found = self.combatants.get(who) or self.named(who)
        if found is None or found.out == "removed":
            raise Refused(f"Nobody called “{found.name if found else who}” is in this fight.")
        return found

    def named(self, name: str) -> Combatant | None:
        name = name.casefold()
        return next((each for each in self.roster if each.name.casefold() == name), None)

    def each(self, who: Who) -> list[Combatant]:
        found = {self[one].id: self[one] for one in ((who,) if isinstance(who, str) else who)}
        if not found:
            raise Refused("Choose someone first.")
        return list(found.values())

    def standing(self, among: Iterable[str]) -> list[Combatant]:
        return [each for key in among if not (each := self.combatants[key]).out]

    def name_of(self, who: str) -> str:
        return self.combatants[who].name if who in self.combatants else "someone"

    def working_copy(self) -> "Fight":
        fight = copy(self)
        fight.combatants = {key: each.__copy__() for key, each in self.combatants.items()}  # type: ignore[attr-defined]
        return fight
