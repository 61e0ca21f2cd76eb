"""What each open stream is sent after a change."""

from collections.abc import Iterator

from django.utils.functional import cached_property

from wasteland import ids
from wasteland.campaigns.models import Seat
from wasteland.live.audience import Audience
from wasteland.live.hub import Batch

from .phone import Phone, table_fragments
from .scene import Company, Scene


class Pushes:
    """settings.LIVE_RENDERER. While only play goes on, a push reads just the fights."""

    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id

    @cached_property
    def _seats(self) -> dict[str, Seat]:
        return Seat.objects.filter(campaign=self.campaign_id).select_related("campaign").in_bulk()

    @cached_property
    def _company(self) -> Company:
        return Company(next(iter(self._seats.values())).campaign)

    def batches(self, audiences: set[Audience]) -> Iterator[Batch]:
        """The most urgent first. None ends the streams of someone who is no longer let in."""
        welcome = set(filter(self._welcome, audiences))
        if audiences - welcome:
            yield dict.fromkeys(audiences - welcome)
        if not welcome:
            return
        scene = Scene(self._company)
        phones = {
            each: Phone(scene, self._seats[each.seat]) for each in welcome if each.kind == "player"
        }
        if phones:
            yield {audience: phone.urgent() for audience, phone in phones.items()}
        rest: Batch = {audience: phone.leisurely() for audience, phone in phones.items()}
        if watching := [each for each in welcome if each.kind == "table"]:
            rest |= dict.fromkeys(watching, table_fragments(scene))
        # A GM's page depends on what its tab has selected, so it is told to ask for itself.
        yield rest | {
            each: {"revision": str(scene.revision_of(each.encounter) or ids.public_id())}
            for each in welcome
            if each.kind == "gm"
        }

    def _welcome(self, audience: Audience) -> bool:
        if not self._seats:
            return False
        campaign = self._company.campaign
        if campaign.archived and audience.kind != "gm":
            return False
        if audience.seat:
            seat = self._seats.get(audience.seat)
            return seat is not None and seat.token == audience.token
        return audience.token == campaign.spectator_token
