"""What the dashboard's and the phones' views share: reading a click, and answering it."""

from typing import Any

from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django_htmx.http import reswap, retarget

from wasteland import ids
from wasteland.accounts.views import signed_in
from wasteland.campaigns.models import Seat
from wasteland.rules.projection import View
from wasteland.statements import compiled

from ..forms.base import CommandForm
from ..log.pages import earlier_rounds, round_page
from ..models import Encounter

REFUSED = 422
_LISTS = ("sel", "who", "also", "ambush")


def gm_encounter(request: HttpRequest, encounter_id: str) -> tuple[Encounter, Seat]:
    """The encounter and this GM's seat at it, in one query."""
    for found in _seated_at(encounter_id, signed_in(request).pk):
        return found, Seat(
            pk=found.seat, role=found.role, campaign=found.campaign, user_id=request.user.pk
        )
    raise Http404


@compiled
def _seated_at(encounter_id: str, user_id: int) -> QuerySet[Any]:
    theirs = Encounter.objects.filter(pk=encounter_id, campaign__seats__user=user_id)
    seated = theirs.annotate(seat=F("campaign__seats"), role=F("campaign__seats__role"))
    return seated.with_deadline().select_related("campaign").defer("opening").order_by()


def params_of(request: HttpRequest) -> QueryDict:
    """The page's state, overridden by the query string of the button that was pressed."""
    params = request.POST.copy()
    for key, values in request.GET.lists():
        # On a GET, htmx adds the page's state after the button's own.
        params.setlist(key, values if key in _LISTS else values[:1])
    return params


def number_in(params: QueryDict, key: str) -> int | None:
    text = params.get(key, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None


def log_part(
    request: HttpRequest, encounter: Encounter, view: View, number: int, about: str = ""
) -> HttpResponse:
    """What was opened in a log: a page of a round, or the list of the earliest rounds."""
    if "earlier" in request.GET:
        return HttpResponse(earlier_rounds(encounter, view, number, about))
    page = number_in(params_of(request), "page") or 1
    return HttpResponse(round_page(encounter, view, number, about, page).html)


def dialog(
    request: HttpRequest, template: str, context: dict[str, object], status: int = 200
) -> HttpResponse:
    response = render(request, template, context, status=status)
    return reswap(retarget(response, "#dialog"), "innerHTML")


def form_dialog(request: HttpRequest, form: CommandForm) -> HttpResponse:
    if not form.title:
        raise Http404
    context: dict[str, object] = {
        "form": form,
        "request_id": ids.public_id(),
        "folder": f"encounters/{form.fight.rules}/",
    }
    return dialog(request, "encounters/dialogs/form.html", context, REFUSED if form.errors else 200)
