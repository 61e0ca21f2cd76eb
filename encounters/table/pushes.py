"""What each open stream is sent after a change. This is settings.LIVE_RENDERER."""

from collections.abc import Iterator

from wasteland import ids
from wasteland.campaigns.models import Campaign, Seat
from wasteland.live.audience import Audience
from wasteland.live.hub import Batch

from .phone import Phone, table_fragments
from .scene import Scene


def render(campaign_id: str, audiences: set[Audience]) -> Iterator[Batch]:
    """In batches, the most urgent first. None ends the streams of someone no longer let in."""
    seats = {
        seat.pk: seat
        for seat in Seat.objects.filter(campaign=campaign_id).select_related("campaign")
    }
    if not seats:
        yield dict.fromkeys(audiences)
        return
    campaign = next(iter(seats.values())).campaign
    welcome = {each for each in audiences if _welcome(each, campaign, seats)}
    yield dict.fromkeys(audiences - welcome)
    scene = Scene(campaign)
    phones = {each: Phone(scene, seats[each.seat]) for each in welcome if each.kind == "player"}
    for audience, phone in phones.items():
        yield {audience: phone.urgent()}
    if watching := [each for each in welcome if each.kind == "table"]:
        yield dict.fromkeys(watching, table_fragments(scene))
    # A GM's page depends on what its tab has selected, so it is told to ask for itself.
    yield {
        each: {"revision": str(scene.revision_of(each.encounter) or ids.public_id())}
        for each in welcome
        if each.kind == "gm"
    }
    yield {audience: phone.leisurely() for audience, phone in phones.items()}


def _welcome(audience: Audience, campaign: Campaign, seats: dict[str, Seat]) -> bool:
    if campaign.archived and audience.kind != "gm":
        return False
    if audience.seat:
        return audience.seat in seats and seats[audience.seat].token == audience.token
    return audience.token == campaign.spectator_token
