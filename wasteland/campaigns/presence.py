"""Which players are connected. It is kept in the database, which is all that servers share."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from wasteland.live.audience import Audience
from wasteland.live.notices import announce

from .models import Seat

PRESENCE_LASTS = timedelta(seconds=75)


def mark_present(audiences: Iterable[Audience], here: bool) -> None:
    now = timezone.now()
    seats = Seat.objects.filter(pk__in=[each.seat for each in audiences if each.kind == "player"])
    turned = {seat.campaign_id for seat in seats if seat.connected != here}
    seats.update(connected_until=now + PRESENCE_LASTS if here else None)
    for campaign_id in turned:
        announce(campaign_id)
