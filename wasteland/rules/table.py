"""A fight in play: a working copy, the dice, and the log that is being written."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .amounts import Amount
from .combatant import Combatant
from .conditions import Condition
from .damage import Part
from .dice import Dice, Die, require_face
from .events import Event, Happened
from .fight import Fight
from .means import Means
from .refusal import Refused
from .sheet import Sheet

if TYPE_CHECKING:
    from .system import System

Memo = dict[tuple[str, str], tuple[Sheet, tuple[Condition, ...], Means]]


class Table:
    def __init__(
        self,
        fight: Fight,
        system: "System",
        dice: Dice,
        *,
        logged: bool = True,
        memo: Memo | None = None,
    ) -> None:
        self.fight = fight.working_copy()
        self.system = system
        self.dice = dice
        self.logged = logged
        """A forecast keeps no log, and so builds no events."""
        self.events: list[Event] = []
        self.landing: list[tuple[Callable[..., None], tuple[Any, ...]]] | None = None
        """While a group acts together, the effects that wait to land."""
        self.unveiled: list[str] = []
        """Those revealed by the group now acting, which still counts them as hidden."""
        self.shaken = bool(fight.acting)
        """Someone may have gone out since the outcome was judged, which waits for a turn's end."""
        self.anchored = any(
            each.anchor for one in fight.combatants.values() for each in one.conditions
        )
        self._memo: Memo = {} if memo is None else memo
        self._rolled: list[Die] = []

    def means(self, combatant: Combatant, name: str) -> Means:
        known = self._memo.get((combatant.id, name))
        if known and known[0] is combatant.sheet and known[1] is combatant.conditions:
            return known[2]
        means = self.system.means(self.fight, combatant, name)
        self._memo[combatant.id, name] = combatant.sheet, combatant.conditions, means
        return means

    def forget_means(self) -> None:
        self._memo.clear()

    def roll(
        self, sides: int, who: str, purpose: str, serial: int | str = 1, typed: int | None = None
    ) -> int:
        if not self.logged:
            return typed or self.dice.roll(sides, "")
        require_face(typed, sides, self.fight.name_of(who) if who else "The GM")
        # A check or a free roll belongs to no queued action, and is never the same roll again.
        key = f"{self.fight.round}:{who}:{purpose}:{serial}" if serial else ""
        face = typed or self.dice.roll(sides, key)
        self._rolled.append(Die(key, purpose, sides, face, typed is not None))
        return face

    def roll_amount(
        self, amount: Amount, who: str, purpose: str, serial: int | str, typed: Sequence[int] = ()
    ) -> tuple[int, tuple[Part, ...]]:
        """The total, never below 0, and its terms for the log."""
        if not self.logged and not typed:
            total = amount.fixed
            for sides in amount.dice:
                total += self.dice.roll(sides, "") if sides > 0 else -self.dice.roll(-sides, "")
            return (total if total > 0 else 0), ()
        parts = []
        faces = iter(typed)
        for place, piece in enumerate(amount.pieces):
            if isinstance(piece, Part):
                parts.append(piece)
                continue
            rolled = [
                self.roll(
                    piece.sides, who, purpose, serial and f"{serial}.{place}.{n}", next(faces, None)
                )
                for n in range(piece.count)
            ]
            note = ", ".join(map(str, rolled)) if piece.count > 1 else f"d{piece.sides}"
            parts.append(Part(piece.sign * sum(rolled), note))
        return max(0, sum(part.value for part in parts)), tuple(parts)

    def land(self, effect: Callable[..., None], *arguments: Any) -> None:
        """Apply an effect now, or with the rest of a simultaneous group's."""
        if self.landing is None:
            effect(self, *arguments)
        else:
            self.landing.append((effect, arguments))

    def log(self, event: Event) -> None:
        """Record an event, with the dice rolled since the last one."""
        if not self.logged:
            return
        combatants = self.fight.combatants
        event.round = self.fight.round
        event.secret = (
            event.secret
            or not self.fight.started
            or any(combatants[key].unseen for key in (event.who, event.whom) if key)
        )
        event.dice, self._rolled = tuple(self._rolled), []
        self.events.append(event)

    def tell(
        self, what: str, who: str = "", detail: str = "", *, whom: str = "", secret: bool = False
    ) -> None:
        if self.logged:
            self.log(Happened(what=what, who=who, whom=whom, detail=detail, secret=secret))

    def require(self, *phases: str) -> None:
        waiting = self.fight.waiting
        if waiting not in phases:
            raise Refused(_OUT_OF_PHASE[waiting])


_OUT_OF_PHASE = {
    "start": "The fight has not started.",
    "initiative": "Initiative comes first.",
    "actions": "Not now: the order is set and the fight is waiting for actions.",
    "critical": "A critical hit is waiting for the GM’s ruling.",
    "over": "The fight is over.",
}
