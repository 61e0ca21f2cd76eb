"""What is going on in a campaign, loaded once for every phone that is looking."""

from functools import cached_property

from django.template.loader import render_to_string
from msgspec import Struct

from characters.models import Character, Sheet
from wasteland.campaigns.models import Campaign
from wasteland.rules.combatant import Combatant
from wasteland.rules.projection import View, players_view
from wasteland.templatetags.parts import card

from ..board.headline import Headline, headline_of
from ..board.rows import Row, order_of
from ..log.pages import log_of
from ..models import Encounter
from ..play.store import load_fight

RUNNING_SHOWN = 5
JOURNAL_SHOWN = 15


class Held(Struct, frozen=True):
    id: str
    name: str
    notes: str


class Stage:
    """One fight, as the players may see it."""

    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.view: View = players_view(load_fight(encounter))

    @cached_property
    def headline(self) -> Headline:
        return headline_of(self.view)

    @cached_property
    def order(self) -> list[tuple[Row, ...]]:
        return order_of(self.view)

    @cached_property
    def log(self) -> str:
        return render_to_string("table/parts.html#log", {"log": log_of(self.encounter, self.view)})

    def combatant_of(self, character_id: str) -> Combatant | None:
        return next((each for each in self.view.fight.roster if each.source == character_id), None)


class Scene:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._stages: dict[str, Stage] = {}

    @cached_property
    def _fights(self) -> list[Encounter]:
        """Those running, or else the last to have run. By when they started, which is no secret."""
        started = self.campaign.encounters.filter(archived=False).exclude(
            stage=Encounter.Stage.PREPARED
        )
        latest = list(started.defer("opening").order_by("-stage", "-started")[:RUNNING_SHOWN])
        return [each for each in latest if each.stage == Encounter.Stage.RUNNING] or latest[:1]

    def stage_for(self, character_id: str = "") -> Stage | None:
        """The fight that the character is in; failing that, the latest."""
        stages = map(self._stage, self._fights)
        theirs = (
            next((each for each in stages if each.combatant_of(character_id)), None)
            if character_id
            else None
        )
        return theirs or (self._stage(self._fights[0]) if self._fights else None)

    def _stage(self, encounter: Encounter) -> Stage:
        if encounter.stamp not in self._stages:
            stage = Stage(encounter)
            self._stages[encounter.stamp] = stage
        return self._stages[encounter.stamp]

    def revision_of(self, encounter_id: str) -> int | None:
        return next((each.revision for each in self._fights if each.pk == encounter_id), None)

    @cached_property
    def held(self) -> dict[str, list[Held]]:
        """Each seat's characters."""
        seated = Character.objects.filter(
            campaign=self.campaign, archived=False, seat__isnull=False
        )
        held: dict[str, list[Held]] = {}
        for seat, *character in seated.values_list("seat", "pk", "name", "notes"):
            held.setdefault(seat, []).append(Held(*character))
        return held

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return (
            Character.objects.whole().filter(campaign=self.campaign, seat__isnull=False).in_bulk()
        )

    @cached_property
    def journal(self) -> str:
        entries = self.campaign.journal.filter(secret=False).values_list("text", flat=True)[
            :JOURNAL_SHOWN
        ]
        return card("table/parts.html#journal", tuple(entries))
