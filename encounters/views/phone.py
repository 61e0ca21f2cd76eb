"""A player's phone. Every view here starts from their seat, and draws only the projection."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from characters.forms import SheetForm
from characters.models import Character
from characters.records import record_of
from wasteland import ids
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import JournalEntry, Seat
from wasteland.campaigns.seats import find_seat, player_seat, site_for_phones
from wasteland.live.audience import Audience, stream_for
from wasteland.rules import limits
from wasteland.rules.refusal import Refused

from ..forms import PLAYER_VERBS
from ..log.pages import round_page
from ..play import downtime
from ..play.execute import execute
from ..table.acting import player_form, require_seen
from ..table.phone import Phone, may_edit
from ..table.scene import Company, Scene
from ..table.sheet_changes import changes
from .requests import REFUSED, form_dialog, number_in, params_of

_AIM = ("character", "target", "using", "at", "range")


def _phone(seat: Seat) -> Phone:
    return Phone(Scene(Company(seat.campaign)), seat)


def _save_aim(seat: Seat) -> None:
    """Not `save`, which fails if the GM has just freed the seat."""
    Seat.objects.filter(pk=seat.pk).update(aim=seat.aim)


def screen(
    request: HttpRequest,
    seat: Seat,
    refusal: str = "",
    template: str = "table/phone.html#board",
    scene: Scene | None = None,
) -> HttpResponse:
    phone = Phone(scene or Scene(Company(seat.campaign)), seat)
    context = {
        "campaign": seat.campaign,
        "parts": phone.whole(),
        "refusal": refusal,
        "request_id": ids.public_id(),
    }
    return render(request, template, context, status=REFUSED if refusal else 200)


@login_not_required
@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    if seat := find_seat(request, campaign_id):
        return screen(request, seat, template="table/phone.html")
    return render(request, "table/gone.html", status=404)


@login_not_required
@require_GET
def stream(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = player_seat(request, campaign_id)
    return stream_for(Audience(campaign_id, "player", seat.pk, seat.token))


@login_not_required
@require_POST
def aim(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Kept on the seat, so that a pushed screen shows the same target."""
    seat, params = player_seat(request, campaign_id), params_of(request)
    chosen = {
        key: params.get(key, "")[: limits.NAME].replace("\0", "") for key in _AIM if key in params
    }
    if "character" in request.GET:
        seat.aim = {key: value for key, value in seat.aim.items() if key not in _AIM}
    seat.aim |= chosen
    with changing(campaign_id):
        _save_aim(seat)
    return screen(request, seat)


@login_not_required
def do(request: HttpRequest, campaign_id: str, verb: str) -> HttpResponse:
    seat, params = player_seat(request, campaign_id), params_of(request)
    if verb not in PLAYER_VERBS:
        raise Http404
    phone, campaign = _phone(seat), seat.campaign
    stage, fighter = phone.stage, phone.fighter
    if stage and fighter:
        seen, who = stage.view.fight, fighter.id
    elif phone.character and verb == "check":
        seen, who = downtime.as_fight(campaign, downtime.party_of(campaign)), phone.character.id
    else:
        return screen(request, seat, "You are not in a fight.")
    if params.get("who", who) != who:
        return screen(request, seat, "This page was showing someone else. It has caught up now.")
    form = player_form(
        verb, params, bound=request.method == "POST", seen=seen, who=who, campaign=campaign
    )
    if form.is_valid():
        try:
            if stage and fighter:
                execute(
                    encounter=stage.encounter,
                    seat=seat,
                    command=form.command(),
                    request_id=params.get("request", ""),
                    guard=lambda fight: require_seen(form, fight),
                )
            else:
                downtime.tend(campaign=campaign, command=form.command())
            return screen(request, seat, scene=phone.scene)
        except Refused as refusal:
            form.refuse(refusal)
    if form.is_bound and "dialog" not in params:
        return screen(request, seat, form.complaint)
    return form_dialog(request, form)


@login_not_required
@require_GET
def log_round(request: HttpRequest, campaign_id: str, number: int) -> HttpResponse:
    stage = _phone(player_seat(request, campaign_id)).stage
    if stage is None:
        raise Http404
    return HttpResponse(
        round_page(
            stage.encounter, stage.view, number, page=number_in(request.GET, "page") or 1
        ).html
    )


@login_not_required
def edit(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = player_seat(request, campaign_id)
    campaign, phone = seat.campaign, _phone(seat)
    # Named in the address, so that switching in another tab cannot save this over someone else.
    wanted = request.GET.get("character") or (phone.character and phone.character.id)
    held = next((each for each in phone.held if each.id == wanted), None)
    if held is None or not may_edit(seat, held.id):
        raise Http404
    with changing(campaign_id, if_posted=request):
        character = Character.objects.whole().get(pk=held.id)
        before = record_of(character)
        form = SheetForm(request.POST or None, instance=character, campaign=campaign)
        if form.is_valid():
            form.save()
            if seat.aim.get("making") == held.id:
                del seat.aim["making"]
                _save_aim(seat)
            if changed := changes(before, record_of(Character.objects.whole().get(pk=held.id))):
                JournalEntry.objects.create(
                    campaign=campaign,
                    text=f"{held.name}’s player edited the sheet: {', '.join(changed)}.",
                    secret=True,
                )
            return redirect("phone", campaign_id)
    return render(
        request,
        "table/edit.html",
        {"campaign": campaign, "for_players": True, "form": form, "title": held.name},
    )


@login_not_required
@require_GET
def device(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = player_seat(request, campaign_id)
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
