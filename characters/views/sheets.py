from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.changes import changing
from wasteland.campaigns.founding import copy_name
from wasteland.campaigns.models import Campaign

from ..bestiary import SearchForm
from ..display import alone, sheet_view
from ..forms import SheetForm
from ..models import Sheet
from ..party import party_names
from ..records import create_sheets, record_of
from ..stat_block import printed


def _sheet(campaign: Campaign, sheet_id: str) -> Sheet:
    readable = Sheet.objects.whole().open_to(campaign.pk)
    sheet: Sheet = get_object_or_404(readable, pk=sheet_id)
    return sheet


def _own_sheet(campaign: Campaign, sheet_id: str) -> Sheet:
    sheet = _sheet(campaign, sheet_id)
    if sheet.campaign_id is None:
        raise Http404
    return sheet


def bestiary(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    search = SearchForm(request.GET, campaign)
    context = {"campaign": campaign, "search": search, **search.results()}
    if "HX-Request" in request.headers:
        return render(request, "characters/bestiary.html#results", context)
    search.with_filters()
    return render(request, "characters/bestiary.html", context)


def show(request: HttpRequest, campaign_id: str, sheet_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    sheet = _sheet(campaign, sheet_id)
    uses = Sheet.objects.filter(pk=sheet.pk, appearances__encounter__campaign=campaign)
    view = sheet_view(*alone(sheet, campaign))
    context = {
        "campaign": campaign,
        "sheet": sheet,
        "view": view,
        "printed": printed(sheet, view),
        "uses": uses.order_by()
        .values_list(
            "appearances__encounter",
            "appearances__encounter__name",
            "appearances__encounter__stage",
        )
        .distinct(),
    }
    return render(request, "characters/sheet.html", context)


def new(request: HttpRequest, campaign_id: str, *, is_character: bool) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    with changing(campaign.pk, if_posted=request):
        return _edit(request, campaign, Sheet(campaign=campaign, is_character=is_character))


def edit(request: HttpRequest, campaign_id: str, sheet_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    with changing(campaign.pk, if_posted=request):
        return _edit(request, campaign, _own_sheet(campaign, sheet_id))


def _edit(request: HttpRequest, campaign: Campaign, sheet: Sheet) -> HttpResponse:
    title = (
        f"New {'character' if sheet.is_character else 'stat block'}"
        if sheet._state.adding
        else f"Edit {sheet.name}"
    )
    form = SheetForm(request.POST or None, instance=sheet, campaign=campaign)
    if form.is_valid():
        sheet = form.save()
        # Made while preparing an encounter, which is where the GM wants to be.
        if (encounter := request.GET.get("for", "")).isalnum() and encounter.isascii():
            return redirect("encounter", encounter)
        return redirect("sheet", campaign.pk, sheet.pk)
    return render(
        request, "characters/edit.html", {"campaign": campaign, "form": form, "title": title}
    )


@require_POST
def copy(request: HttpRequest, campaign_id: str, sheet_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    sheet = _sheet(campaign, sheet_id)
    record = record_of(sheet)
    with changing(campaign.pk):
        own = Sheet.objects.filter(campaign=campaign, is_character=sheet.is_character)
        taken = {name.casefold() for name in own.values_list("name", flat=True)}
        if record.name.casefold() in taken:
            record = replace(record, name=copy_name(record.name, taken))
        (made,) = create_sheets(records=[record], campaign=campaign, characters=sheet.is_character)
    messages.success(request, f"This is {campaign.name}’s own copy of {sheet.name}.")
    return redirect("sheet-edit", campaign.pk, made.pk)


@require_POST
def archive(request: HttpRequest, campaign_id: str, sheet_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    sheet = _own_sheet(campaign, sheet_id)
    restoring = "restore" in request.POST
    with changing(campaign.pk):
        if restoring and sheet.is_character and sheet.name.casefold() in party_names(sheet):
            messages.error(request, f"The party already has a {sheet.name}. Rename one first.")
        else:
            Sheet.objects.filter(pk=sheet.pk).update(archived=not restoring, seat=None)
    return redirect("sheet", campaign.pk, sheet.pk)
