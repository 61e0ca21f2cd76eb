"""A player's phone. Every view here starts from their seat, and draws only the projection."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from wasteland import ids
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Seat
from wasteland.campaigns.seats import find_seat, player_seat, save_aim
from wasteland.live.audience import Audience, stream_for
from wasteland.rules import limits
from wasteland.rules.refusal import Refused

from ..forms import PLAYER_VERBS
from ..play import downtime
from ..play.execute import execute
from ..table.acting import player_form, require_seen
from ..table.phone import Phone
from ..table.scene import Scene
from ..table.stage import Stage
from . import watching
from .requests import REFUSED, form_dialog, params_of

_AIM = ("character", "target", "using", "at", "range")


def screen(
    request: HttpRequest, seat: Seat, refusal: str = "", scene: Scene | None = None
) -> HttpResponse:
    """The answer to a tap. The sheet and the log are left to the stream."""
    phone = Phone(scene, seat) if scene else Phone.of(seat)
    context = {"parts": phone.urgent(), "refusal": refusal, "request_id": ids.public_id()}
    return render(request, "table/phone.html#board", context, status=REFUSED if refusal else 200)


@login_not_required
@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    if (seat := find_seat(request, campaign_id)) is None:
        return render(request, "table/gone.html", status=404)
    context = {
        "campaign": seat.campaign,
        "parts": Phone.of(seat).whole(),
        "request_id": ids.public_id(),
    }
    return render(request, "table/phone.html", context)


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
        save_aim(seat)
    return screen(request, seat)


@login_not_required
def do(request: HttpRequest, campaign_id: str, verb: str) -> HttpResponse:
    seat, params = player_seat(request, campaign_id), params_of(request)
    if verb not in PLAYER_VERBS:
        raise Http404
    phone, campaign = Phone.of(seat), seat.campaign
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
                    guard=lambda fight: require_seen(
                        form, fight, Stage(stage.encounter).view.fight
                    ),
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
    return watching.log_page(request, Phone.of(player_seat(request, campaign_id)), number)
