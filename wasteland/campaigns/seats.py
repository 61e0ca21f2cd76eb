"""Players have no account: a cookie holds their seat's token."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare

from wasteland.live.audience import Audience
from wasteland.statements import compiled

from .models import Campaign, Seat

COOKIE_LASTS = timedelta(days=400)
_SEAT_COOKIE = "wasteland_seat_"
_SPECTATOR_COOKIE = "wasteland_watch_"


def find_seat(request: HttpRequest, campaign_id: str) -> Seat | None:
    token = request.COOKIES.get(_SEAT_COOKIE + campaign_id, "")
    if not token.isprintable():
        return None
    return next(iter(_player_seats(campaign_id, token)), None)


@compiled
def _player_seats(campaign_id: str, token: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(campaign=campaign_id, token=token, role=Seat.Role.PLAYER)
    return seats.filter(campaign__archived=False).select_related("campaign")


def player_seat(request: HttpRequest, campaign_id: str) -> Seat:
    if seat := find_seat(request, campaign_id):
        return seat
    raise Http404


def save_aim(seat: Seat) -> None:
    """Not `save`, which fails if the GM has just freed the seat."""
    Seat.objects.filter(pk=seat.pk).update(aim=seat.aim)


def onlooker(request: HttpRequest, campaign_id: str) -> tuple[Campaign, Audience]:
    """Anyone who may see what the players see: a spectator, a player or a GM."""
    campaign = Campaign.objects.filter(pk=campaign_id, archived=False).first()
    if campaign is None:
        raise Http404
    watching = request.COOKIES.get(_SPECTATOR_COOKIE + campaign_id, "")
    if constant_time_compare(watching, campaign.spectator_token):
        return campaign, Audience(campaign_id, "table", token=campaign.spectator_token)
    seat = (
        find_seat(request, campaign_id)
        or campaign.seats.filter(user__isnull=False, user=request.user.pk).first()
    )
    if seat is None:
        raise Http404
    return campaign, Audience(campaign_id, "table", seat.pk, seat.token)


def remember_seat(request: HttpRequest, response: HttpResponse, seat: Seat) -> HttpResponse:
    return _remember(request, response, _SEAT_COOKIE + seat.campaign_id, seat.token)


def remember_spectator(
    request: HttpRequest, response: HttpResponse, campaign: Campaign
) -> HttpResponse:
    return _remember(request, response, _SPECTATOR_COOKIE + campaign.pk, campaign.spectator_token)


def _remember(request: HttpRequest, response: HttpResponse, name: str, token: str) -> HttpResponse:
    # Phones reach a laptop over plain HTTP, where a Secure cookie would be dropped.
    response.set_cookie(
        name, token, COOKIE_LASTS, httponly=True, samesite="Lax", secure=request.is_secure()
    )
    return response
