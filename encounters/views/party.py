"""The party between fights."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from characters.display import sheet_view
from characters.models import Character
from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.models import Campaign
from wasteland.rules.refusal import Refused

from ..forms import PARTY_VERBS
from ..forms.party import GiveForm
from ..models import Combatant, Encounter
from ..play import downtime
from .requests import REFUSED, form_dialog, params_of

JOURNAL_SHOWN = 40


def _context(campaign: Campaign) -> dict[str, Any]:
    fight = downtime.as_fight(campaign, downtime.party_of(campaign))
    running = Combatant.objects.filter(
        encounter__campaign=campaign,
        encounter__stage=Encounter.Stage.RUNNING,
        encounter__archived=False,
    )
    fighting = dict(
        running.filter(side="party").exclude(out="removed").values_list("source", "encounter__name")
    )
    return {
        "campaign": campaign,
        "members": [
            (each.id, sheet_view(fight, each), fighting.get(each.id)) for each in fight.roster
        ],
        "archived": Character.objects.filter(campaign=campaign, archived=True),
        "journal": campaign.journal.all()[:JOURNAL_SHOWN],
    }


def _board(request: HttpRequest, campaign: Campaign, refusal: str = "") -> HttpResponse:
    return render(
        request,
        "encounters/party.html#board",
        _context(campaign) | {"refusal": refusal},
        status=REFUSED if refusal else 200,
    )


@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    return (
        _board(request, campaign)
        if "HX-Request" in request.headers
        else render(request, "encounters/party.html", _context(campaign))
    )


def do(request: HttpRequest, campaign_id: str, verb: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    if verb not in PARTY_VERBS:
        raise Http404
    params, fight = params_of(request), downtime.as_fight(campaign, downtime.party_of(campaign))
    try:
        form = PARTY_VERBS[verb](
            params, bound=request.method == "POST", fight=fight, campaign=campaign
        )
    except Refused as refusal:
        return _board(request, campaign, str(refusal))
    if form.is_valid():
        try:
            work = (
                form.give
                if isinstance(form, GiveForm)
                else partial(downtime.tend, campaign=campaign, command=form.command())
            )
            downtime.once(campaign=campaign, request_id=params.get("request", ""), work=work)
            return _board(request, campaign)
        except Refused as refusal:
            form.refuse(refusal)
    return form_dialog(request, form) if form.title else _board(request, campaign, form.complaint)


@require_POST
def rest(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    downtime.rest(campaign=campaign)
    return _board(request, campaign)


@require_POST
def deal_luck(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    downtime.deal_luck(campaign=campaign)
    return _board(request, campaign)
