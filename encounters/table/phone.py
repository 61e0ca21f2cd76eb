"""One player's phone: an onlooker's screen, with their own character's parts."""

from collections.abc import Hashable
from datetime import datetime
from itertools import groupby
from typing import Self

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from characters.display import SheetView, alone, sheet_view
from wasteland.campaigns.models import Seat
from wasteland.live.audience import Fragments
from wasteland.memo import Memo
from wasteland.rules.combatant import Combatant
from wasteland.rules.fight import Fight
from wasteland.rules.system import Health
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.tactics import STANDING_ORDERS
from wasteland.rules.words import counted
from wasteland.templatetags.cards import card

from ..board.aim import aim_of
from ..board.desk import Desk, Queued, desk_of
from ..board.rows import Tag, tags_of
from .scene import Company, Held, Scene
from .screen import Cue, Lineup, Screen
from .stage import Stage

_ONE_TAP = ("move", "cover", "reload")


class Top(Struct, frozen=True, kw_only=True):
    name: str = ""
    others: tuple[tuple[Held, bool], ...] = ()
    """Their other characters, and whether the table is waiting for each."""
    round: str = ""
    tags: tuple[Tag, ...] = ()
    hidden: bool = False
    health: Health | None = None
    dt: int = 0
    unit: str = ""
    left: int = 0
    budget: int = 0


class Turn(Struct, frozen=True, kw_only=True):
    rules: str
    desk: Desk | None = None
    queue: tuple[Queued, ...] = ()
    deeds: tuple[tuple[str, int], ...] = ()
    waiting: str = ""
    ready: bool = False
    standing_order: str = ""
    deadline: datetime | None = None


class Page(Struct, frozen=True):
    view: SheetView | None
    notes: str = ""
    editable: str = ""
    """The character's id, if the player may edit them."""


# One player's declaration shows on nobody else's desk or sheet, so most pushes find these made.
_turns: Memo[tuple[Desk, SafeString]] = Memo(512)
_sheets: Memo[SafeString] = Memo(512)


class Phone(Screen):
    def __init__(self, scene: Scene, seat: Seat) -> None:
        self.seat = seat
        self.held = scene.company.held.get(seat.pk, [])
        self.character = next(
            (each for each in self.held if each.id == seat.aim.get("character")),
            next(iter(self.held), None),
        )
        super().__init__(scene, self.character.id if self.character else "")

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(Scene(Company(seat.campaign)), seat)

    @cached_property
    def fighter(self) -> Combatant | None:
        """Their character in a fight that is still on."""
        if not self.stage or not self.character or self.stage.view.fight.outcome:
            return None
        return self.stage.combatant_of(self.character.id)

    @cached_property
    def _subject(self) -> tuple[Fight, Combatant] | None:
        if self.stage and self.fighter:
            return self.stage.view.fight, self.fighter
        return (
            alone(self.scene.sheets[self.character.id], self.scene.campaign)
            if self.character
            else None
        )

    @cached_property
    def _turn(self) -> tuple[Desk | None, SafeString]:
        stage, fighter, aim = self.stage, self.fighter, self.seat.aim
        if not (stage and fighter and fighter.standing):
            return None, card("table/turn.html", Turn(rules=self.scene.campaign.rules))
        declared = (fighter.id, fighter.queue, fighter.ready, *aim.items())
        due = stage.encounter.deadline_of(stage.view.fight.round)
        return _turns.get(
            (stage.setting, due, declared), lambda: _turn_of(stage, fighter, aim, due)
        )

    @property
    def _desk(self) -> Desk | None:
        return self._turn[0]

    def urgent(self) -> Fragments:
        top = card("table/top.html", self._top())
        return {"top": top, **super().urgent(), "turn": self._turn[1]}

    @property
    def edition(self) -> Hashable | None:
        # Out of a fight, the sheet is read afresh each time.
        return super().edition if self.fighter else None

    def leisurely(self) -> Fragments:
        """The other tabs."""
        if self.stage and self.fighter:
            key = (self.stage.setting, self.fighter.id, self.character, self._editable)
            sheet = _sheets.get(key, self._sheet)
        else:
            sheet = self._sheet()
        return {"sheet": sheet, **super().leisurely()}

    @property
    def _editable(self) -> str:
        character = self.character
        return character.id if character and may_edit(self.seat, character.id) else ""

    def _sheet(self) -> SafeString:
        if not (self._subject and self.character):
            return card("table/sheet.html", Page(None))
        page = Page(sheet_view(*self._subject), self.character.notes, self._editable)
        return card("table/sheet.html", page)

    def _top(self) -> Top:
        if not self._subject or not self.character:
            return Top()
        fight, combatant = self._subject
        system, desk = SYSTEMS[fight.rules], self._desk
        top = Top(
            name=combatant.name,
            others=tuple(
                (each, self._awaited(each)) for each in self.held if each != self.character
            ),
            health=system.health(fight, combatant),
            dt=combatant.dt(),
            unit=system.unit,
            left=desk.left if desk else 0,
            budget=desk.budget if desk else 0,
        )
        if self.stage and self.fighter:
            return replace(
                top,
                round=self.stage.headline.round,
                tags=tags_of(self.stage.view, combatant),
                hidden=combatant.hidden,
            )
        return top

    def _lineup(self, stage: Stage) -> Lineup:
        you = self.fighter.id if self.fighter else ""
        if (desk := self._desk) is None:
            return Lineup(stage.picks, you)
        return Lineup(stage.picks, you, tuple(key for key, _ in desk.targets), desk.aim.target)

    def _cue(self, stage: Stage) -> Cue:
        headline, fighter = stage.headline, self.fighter
        if self.character is None or headline.waiting == "over":
            return super()._cue(stage)
        if fighter is None:
            return Cue(headline, f"{self.character.name} is not in this fight yet")
        if fighter.out:
            return Cue(headline, f"You are out: {fighter.out}")
        if self._awaited(self.character):
            return Cue(headline, "Your turn: choose your actions, then tap Ready", urgent=True)
        if headline.waiting == "initiative" and fighter.die:
            return Cue(headline, "Your initiative: shift it before the GM announces", urgent=True)
        if headline.waiting == "initiative" and not fighter.ready:
            return Cue(headline, "Initiative is next. You can choose actions now")
        return Cue(headline, headline.spoken.partition(". ")[2])

    def _awaited(self, character: Held) -> bool:
        stage = self.scene.stage_for(character.id)
        up = stage.view.system.up(stage.view.fight) if stage else []
        return any(each.source == character.id and not each.ready for each in up)


def may_edit(seat: Seat, character_id: str) -> bool:
    """Whoever makes a character fills in its sheet once, whatever the GM allows later."""
    return seat.campaign.players_edit or seat.aim.get("making") == character_id


def _turn_of(
    stage: Stage, fighter: Combatant, aim: dict[str, str], due: datetime | None
) -> tuple[Desk, SafeString]:
    fight = stage.view.fight
    desk = desk_of(stage.view, fighter, aim_of(fight, fighter, aim))
    turn = Turn(
        rules=fight.rules,
        desk=desk,
        queue=_folded(desk, fighter),
        deeds=tuple((each.name, each.cost) for each in desk.deeds if each.name in _ONE_TAP),
        waiting=fight.waiting,
        ready=fighter.ready,
        standing_order=STANDING_ORDERS.get(fighter.standing_order, ""),
        deadline=due,
    )
    return desk, card("table/turn.html", turn)


def _folded(desk: Desk, fighter: Combatant) -> tuple[Queued, ...]:
    """`Pistol ×3` on one row, whose buttons act on the first of the three."""
    rows = []
    pairs = zip(desk.queue, fighter.queue, strict=True)
    for _, run in groupby(pairs, lambda pair: (pair[0].what, pair[0].whom, pair[0].implied)):
        alike = list(run)
        row, cost = alike[0][0], sum(action.cost or 0 for _, action in alike)
        what = f"{row.what} ×{len(alike)}" if len(alike) > 1 else row.what
        rows.append(replace(row, what=what, price=counted(cost, desk.unit)))
    return tuple(rows)
