"""One fight, as the players may see it."""

from hashlib import blake2b

import msgspec
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from msgspec import Struct
from msgspec.structs import replace

from wasteland.memo import Memo
from wasteland.rules.combatant import Combatant
from wasteland.rules.fight import Fight
from wasteland.rules.projection import View, players_view

from ..board.headline import Headline, headline_of
from ..board.rows import groups_of, initiative_of, progress_of, tags_of
from ..log.pages import log_of
from ..models import Encounter
from ..play.store import load_fight


class Pick(Struct, frozen=True, kw_only=True):
    """A row of the order, cut down to what a phone draws, so that fewer changes redraw it."""

    id: str
    name: str
    side: str
    initiative: str
    status: str
    out: bool
    up: bool
    together: bool
    bar: tuple[int, int] | None
    you: bool = False
    target: bool = False
    aimed: bool = False


class Sight(Struct, frozen=True):
    view: View
    headline: Headline
    picks: tuple[Pick, ...]
    setting: bytes
    """Stands for the view's fight, less what people have declared."""


_sights: Memo[Sight] = Memo(128)
_logs: Memo[str] = Memo(128)


class Stage:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        fight = load_fight(encounter)
        sight = _sights.get(encounter.stamp, lambda: _sight_of(fight))
        self.view, self.headline = sight.view, sight.headline
        self.picks, self.setting = sight.picks, sight.setting

    @cached_property
    def log(self) -> str:
        log = log_of(self.encounter, self.view)
        return _logs.get(log.digest, lambda: render_to_string("table/parts.html#log", {"log": log}))

    def combatant_of(self, character_id: str) -> Combatant | None:
        return next((each for each in self.view.fight.roster if each.source == character_id), None)


def _sight_of(whole: Fight) -> Sight:
    view = players_view(whole)
    picks = (
        _pick(view, each, together=len(group) > 1)
        for group in groups_of(view.fight)
        for each in group
    )
    undeclared = {
        key: replace(each, queue=(), ready=False) for key, each in view.fight.combatants.items()
    }
    setting = msgspec.msgpack.encode(replace(view.fight, combatants=undeclared))
    return Sight(view, headline_of(view), tuple(picks), blake2b(setting).digest())


def _pick(view: View, combatant: Combatant, *, together: bool) -> Pick:
    health, state = view.health[combatant.id], progress_of(view, combatant)
    status = [
        health.text,
        state.lower() if state in ("Ready", "Acting", "Done") else "",
        *(tag.text for tag in tags_of(view, combatant)),
    ]
    return Pick(
        id=combatant.id,
        name=combatant.name,
        side=combatant.side,
        initiative=initiative_of(combatant),
        status=combatant.out or " · ".join(filter(None, status)),
        out=bool(combatant.out),
        up=state == "Acting",
        together=together,
        bar=(health.now, health.full) if health.full else None,
    )
