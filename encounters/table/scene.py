"""What is going on in a campaign, loaded once for every phone that is looking."""

from typing import Any

from django.db.models import QuerySet
from django.utils.functional import cached_property
from msgspec import Struct

from characters.models import Character, Sheet
from wasteland.campaigns.models import Campaign, JournalEntry
from wasteland.statements import compiled
from wasteland.templatetags.cards import card

from ..models import Encounter
from .stage import Stage

RUNNING_SHOWN = 5
JOURNAL_SHOWN = 15


class Held(Struct, frozen=True):
    id: str
    name: str
    notes: str


class Company:
    """The part of a campaign that play leaves alone."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def held(self) -> dict[str, list[Held]]:
        """Each seat's characters."""
        held: dict[str, list[Held]] = {}
        for seat, *character in _seated_characters(self.campaign.pk):
            held.setdefault(seat, []).append(Held(*character))
        return held

    @cached_property
    def journal(self) -> str:
        return card("table/parts.html#journal", tuple(_journal(self.campaign.pk)))


class Scene:
    def __init__(self, company: Company) -> None:
        self.company, self.campaign = company, company.campaign
        self._stages: dict[str, Stage] = {}

    @cached_property
    def _fights(self) -> list[Encounter]:
        """Those running, or else the last to have run. By when they started, which is no secret."""
        latest = _latest_fights(self.campaign.pk)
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
    def sheets(self) -> dict[str, Sheet]:
        return (
            Character.objects.whole().filter(campaign=self.campaign, seat__isnull=False).in_bulk()
        )


@compiled
def _latest_fights(campaign_id: str) -> QuerySet[Encounter]:
    fights = Encounter.objects.filter(campaign=campaign_id, archived=False)
    started = fights.exclude(stage=Encounter.Stage.PREPARED)
    return started.with_deadline().defer("opening").order_by("-stage", "-started")[:RUNNING_SHOWN]


@compiled
def _seated_characters(campaign_id: str) -> QuerySet[Character, tuple[Any, ...]]:
    seated = Character.objects.filter(campaign=campaign_id, archived=False, seat__isnull=False)
    return seated.values_list("seat", "pk", "name", "notes")


@compiled
def _journal(campaign_id: str) -> QuerySet[JournalEntry, str]:
    entries = JournalEntry.objects.filter(campaign=campaign_id, secret=False)
    return entries.values_list("text", flat=True)[:JOURNAL_SHOWN]
