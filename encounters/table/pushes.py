"""What each open stream is sent after a change. This is settings.LIVE_RENDERER."""

from collections.abc import Iterator

from wasteland import ids
from wasteland.campaigns.models import Campaign, Seat
from wasteland.live.audience import Audience
from wasteland.live.hub import Batch

from ..models import Encounter
from .phone import Phone, table_fragments
from .scene import Scene


def render(campaign_id: str, audiences: set[Audience]) -> Iterator[Batch]:
    """In batches, the most urgent first. None ends the streams of someone no longer let in."""
    campaign = Campaign.objects.filter(pk=campaign_id).first()
    if campaign is None:
        yield dict.fromkeys(audiences)
        return
    seats = {seat.pk: seat for seat in campaign.seats.all()}
    welcome = {each for each in audiences if _welcome(each, campaign, seats)}
    yield dict.fromkeys(audiences - welcome)
    scene = Scene(campaign)
    phones = {each: Phone(scene, seats[each.seat]) for each in welcome if each.kind == "player"}
    for audience, phone in phones.items():
        yield {audience: phone.urgent()}
    if watching := [each for each in welcome if each.kind == "table"]:
        yield dict.fromkeys(watching, table_fragments(scene))
    if gms := [each for each in welcome if each.kind == "gm"]:
        # A GM's page depends on what its tab has selected, so it is told to ask for itself.
        started = campaign.encounters.filter(pk__in=[each.encounter for each in gms]).exclude(
            stage=Encounter.Stage.PREPARED
        )
        revisions = dict(started.values_list("pk", "revision"))
        yield {
            each: {"revision": str(revisions.get(each.encounter) or ids.public_id())}
            for each in gms
        }
    yield {audience: phone.leisurely() for audience, phone in phones.items()}


def _welcome(audience: Audience, campaign: Campaign, seats: dict[str, Seat]) -> bool:
    if campaign.archived and audience.kind != "gm":
        return False
    if audience.seat:
        return audience.seat in seats and seats[audience.seat].token == audience.token
    return audience.token == campaign.spectator_token
