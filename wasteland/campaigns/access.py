"""Who may? Someone with no business in a campaign gets the same 404 as for no campaign."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from .models import Seat


def gm_seat(request: HttpRequest, campaign_id: str) -> Seat:
    seats = Seat.objects.select_related("campaign").filter(user__isnull=False)
    return get_object_or_404(seats, campaign=campaign_id, user=request.user.pk)
