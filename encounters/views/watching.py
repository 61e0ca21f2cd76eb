"""The read-only table view, for a TV or a spectator."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from wasteland.campaigns.seats import onlooker
from wasteland.live.audience import stream_for

from ..table.scene import Company, Scene
from ..table.screen import Screen
from .requests import log_part


@login_not_required
@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    try:
        campaign, _ = onlooker(request, campaign_id)
    except Http404:
        return render(request, "table/gone.html", status=404)
    return render(
        request,
        "table/watch.html",
        {"campaign": campaign, "parts": Screen(Scene(Company(campaign))).whole()},
    )


@login_not_required
@require_GET
def stream(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return stream_for(onlooker(request, campaign_id)[1])


@login_not_required
@require_GET
def log_round(request: HttpRequest, campaign_id: str, number: int) -> HttpResponse:
    return log_page(request, Screen(Scene(Company(onlooker(request, campaign_id)[0]))), number)


def log_page(request: HttpRequest, screen: Screen, number: int) -> HttpResponse:
    if (stage := screen.stage) is None:
        raise Http404
    return log_part(request, stage.encounter, stage.view, number)
