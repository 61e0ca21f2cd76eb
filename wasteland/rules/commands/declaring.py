"""Commands that edit queues."""

from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from .. import limits, queues
from ..actions import HOLD, Action
from ..combatant import Combatant, StandingOrder
from ..describing import describe
from ..fight import Fight, Who
from ..posts.reading import read
from ..refusal import Refused
from ..table import Table
from .base import DECLARING, IN_PLAY, Command, names

# Its length is the reader's to refuse, so that the steps before it still run.
_Post = Annotated[str, Meta(pattern=rf"^[^{limits.UNSTORABLE}]*\Z")]


class Declaration(Command, frozen=True, kw_only=True):
    """A change to the queue of one combatant, or of each in a squad: all of them or none."""

    declares: ClassVar[bool] = True

    who: Who

    def run(self, table: Table) -> None:
        table.require(*DECLARING)
        refusals = []
        for combatant in table.fight.each(self.who):
            try:
                queues.declare(table, combatant, self.queue_for(table, combatant))
            except Refused as refusal:
                refusals.append(refusal)
        if refusals:
            whys = " ".join(dict.fromkeys(map(str, refusals)))
            several = not isinstance(self.who, str) and len(self.who) > 1
            raise Refused(whys + (" Nothing was changed." if several else ""), refusals[0].field)

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        raise NotImplementedError

    def label(self, fight: Fight) -> str:
        return f"Queue of {names(fight, self.who)}"


class Declare(Declaration, frozen=True, kw_only=True):
    actions: tuple[Action, ...] = ()
    prose: limits.Notes = ""
    """The post that the actions came from, kept with the round."""
    post: _Post | None = None
    """A forum post to read the actions from, and to keep as the prose."""

    def run(self, table: Table) -> None:
        super().run(table)
        if prose := self.prose or self.post:
            for combatant in table.fight.each(self.who):
                combatant.ready = True
                table.tell("posts", combatant.id, prose, secret=combatant.side != "party")

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        if self.post is None:
            return [replace(action, serial=0) for action in self.actions]
        reading = read(table, combatant.id, self.post)
        if reading.questions:
            raise Refused(" ".join(reading.questions), "post")
        return [each.action for each in reading.actions]

    def label(self, fight: Fight) -> str:
        return (
            super().label(fight)
            if self.actions or self.post
            else f"Clearing the queue of {names(fight, self.who)}"
        )


class Queue(Declaration, frozen=True, kw_only=True):
    action: Action

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        return [*combatant.queue, replace(self.action, serial=0)]

    def label(self, fight: Fight) -> str:
        what, _ = describe(self.action, {}, fight.name_of)
        return f"{what[:1].upper() + what[1:] or 'Attack'} queued for {names(fight, self.who)}"


class Unqueue(Declaration, frozen=True, kw_only=True):
    serial: int

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        gone = queued(combatant, self.serial)
        return [action for action in combatant.queue if action is not gone]

    def label(self, fight: Fight) -> str:
        return f"Removing an action of {names(fight, self.who)}"


class Reorder(Declaration, frozen=True, kw_only=True):
    serial: int
    way: Literal["up", "down"]

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        moved = queued(combatant, self.serial)
        queue = [action for action in combatant.queue if not action.implied]
        place = queue.index(moved)
        queue.insert(max(0, place + (1 if self.way == "down" else -1)), queue.pop(place))
        return queue

    def label(self, fight: Fight) -> str:
        return f"Reordering the queue of {names(fight, self.who)}"


class Fallback(Declaration, frozen=True, kw_only=True):
    """Where every queued attack goes if its target is already out."""

    to: str = ""

    def queue_for(self, table: Table, combatant: Combatant) -> list[Action]:
        to = self.to if self.to in ("", HOLD) else table.fight[self.to].id
        if to == combatant.id:
            raise Refused(f"{combatant.name} cannot attack themselves.")
        return [
            replace(each, fallback=to) if each.kind == "attack" else each
            for each in combatant.queue
        ]

    def label(self, fight: Fight) -> str:
        return f"Fallback target of {names(fight, self.who)}"


class Amend(Command, frozen=True, kw_only=True):
    """The GM's dice and rulings for an action that is already queued."""

    who: str
    serial: int
    roll: int | UnsetType | None = UNSET
    damage_dice: tuple[int, ...] | UnsetType = UNSET
    modifier: int | UnsetType = UNSET
    hits: bool | UnsetType | None = UNSET
    awake: int | UnsetType | None = UNSET

    def run(self, table: Table) -> None:
        table.require(*DECLARING, "critical")
        combatant = table.fight[self.who]
        old = queued(combatant, self.serial)
        fields = ("roll", "damage_dice", "modifier", "hits", "awake")
        new = replace(
            old, **{name: value for name in fields if (value := getattr(self, name)) is not UNSET}
        )
        queues.require_rollable(table, combatant, new)
        combatant.queue = tuple(new if action is old else action for action in combatant.queue)

    def label(self, fight: Fight) -> str:
        return f"Ruling on an action of {fight[self.who].name}"


class Ready(Command, frozen=True, kw_only=True):
    declares: ClassVar[bool] = True

    who: Who
    ready: bool = True

    def run(self, table: Table) -> None:
        table.require(*DECLARING)
        for combatant in table.fight.each(self.who):
            combatant.ready = self.ready and combatant.standing

    def label(self, fight: Fight) -> str:
        return f"Marking {names(fight, self.who)} {'ready' if self.ready else 'not ready'}"


class Standing(Command, frozen=True, kw_only=True):
    """What someone does if they miss a round."""

    declares: ClassVar[bool] = True

    who: Who
    order: StandingOrder

    def run(self, table: Table) -> None:
        table.require(*IN_PLAY)
        for combatant in table.fight.each(self.who):
            combatant.standing_order = self.order

    def label(self, fight: Fight) -> str:
        return f"Standing order of {names(fight, self.who)}"


def queued(combatant: Combatant, serial: int) -> Action:
    for action in combatant.queue:
        if action.serial == serial and not action.implied:
            return action
    raise Refused(f"That action is no longer in {combatant.name}’s queue.")
