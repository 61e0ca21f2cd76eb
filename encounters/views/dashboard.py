"""The GM's page. Every click answers with the board, drawn from the fight as it then stands."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from characters.bestiary import SearchForm
from wasteland.rules.fight import Fight
from wasteland.rules.projection import gm_view, players_view
from wasteland.rules.refusal import Refused

from ..board.dashboard import dashboard
from ..forms import GM_VERBS
from ..models import Encounter
from ..play import undo as history
from ..play.drafts import current_fight, with_fresh_sheets
from ..play.execute import execute
from .requests import REFUSED, form_dialog, gm_encounter, log_part, number_in, params_of


def board(
    request: HttpRequest, encounter: Encounter, fight: Fight | None = None, refusal: str = ""
) -> HttpResponse:
    if fight is None:
        encounter.catch_up()
        fight = current_fight(encounter)
    context = dashboard(encounter, fight, params_of(request)) | {"refusal": refusal}
    return render(request, context["board"], context, status=REFUSED if refusal else 200)


@require_GET
def page(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    return render(
        request,
        "encounters/page.html",
        dashboard(encounter, current_fight(encounter), params_of(request)),
    )


@require_GET
def look(request: HttpRequest, encounter_id: str) -> HttpResponse:
    """The board again: with another selection, or after someone else's change."""
    encounter, _ = gm_encounter(request, encounter_id)
    return board(request, encounter, current_fight(encounter))


def do(request: HttpRequest, encounter_id: str, verb: str) -> HttpResponse:
    """A GET opens the verb's dialog, and a POST does it."""
    encounter, seat = gm_encounter(request, encounter_id)
    if verb not in GM_VERBS:
        raise Http404
    params, fight = params_of(request), current_fight(encounter)
    try:
        form = GM_VERBS[verb](
            params, bound=request.method == "POST", fight=fight, campaign=encounter.campaign
        )
    except Refused as refusal:
        return board(request, encounter, fight, str(refusal))
    if form.is_valid():
        try:
            after = execute(
                encounter=encounter,
                seat=seat,
                command=form.command(),
                request_id=params.get("request", ""),
                moves=number_in(params, "moves"),
            )
            return board(request, encounter, with_fresh_sheets(encounter, after))
        except Refused as refusal:
            form.refuse(refusal)
    if form.is_bound and "dialog" not in params:
        return board(request, encounter, refusal=form.complaint)
    return form_dialog(request, form)


@require_POST
def step_back_or_forth(request: HttpRequest, encounter_id: str, *, back: bool) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    try:
        fight = (history.undo if back else history.redo)(
            encounter=encounter, step_id=number_in(params_of(request), "step")
        )
    except Refused as refusal:
        return board(request, encounter, refusal=str(refusal))
    return board(request, encounter, with_fresh_sheets(encounter, fight))


@require_GET
def log_round(request: HttpRequest, encounter_id: str, number: int) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    params, fight = params_of(request), current_fight(encounter)
    view = players_view(fight) if params.get("log") == "player" else gm_view(fight)
    return log_part(request, encounter, view, number, params.get("about", ""))


@require_GET
def shelf(request: HttpRequest, encounter_id: str) -> HttpResponse:
    """Stat blocks to add, as the GM types."""
    encounter, _ = gm_encounter(request, encounter_id)
    return render(
        request,
        "encounters/shelf.html#results",
        SearchForm(params_of(request), encounter.campaign).results(),
    )
