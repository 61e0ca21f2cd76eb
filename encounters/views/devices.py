"""Taking a seat to another device, or to the home screen."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_GET

from wasteland import ids
from wasteland.accounts.links import site_for_phones
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Seat
from wasteland.campaigns.seats import player_seat, remember_seat


@login_not_required
def device(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A POST replaces the link, which leaves this device alone in the seat."""
    seat = player_seat(request, campaign_id)
    if request.method == "POST":
        seat.token = ids.token()
        with changing(campaign_id):
            Seat.objects.filter(pk=seat.pk).update(token=seat.token)
        messages.success(request, "The old link has stopped working, on every other device too.")
        return remember_seat(request, redirect(request.path), seat)
    link = site_for_phones(request) + reverse("personal-link", args=[seat.token])
    return render(
        request, "table/device.html", {"campaign": seat.campaign, "for_players": True, "link": link}
    )


@login_not_required
@require_GET
def manifest(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A home-screen app may have cookies of its own, so it starts from the personal link."""
    seat = player_seat(request, campaign_id)
    described = {
        "name": f"Wasteland: {seat.campaign.name}",
        "short_name": "Wasteland",
        "start_url": reverse("personal-link", args=[seat.token]),
        "scope": "/",
        "display": "standalone",
        "background_color": "#080d0a",
        "theme_color": "#080d0a",
        "icons": [
            {"src": static("icon.png"), "sizes": "192x192", "type": "image/png"},
            {"src": static("icon.svg"), "sizes": "any", "type": "image/svg+xml"},
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")
