"""Into a campaign from a paste or a file, and out again as a spreadsheet."""

from django.contrib import messages
from django.db.models.functions import Lower
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.models import Campaign

from .. import armoury
from ..bestiary import stat_blocks
from ..forms import SheetForm
from ..importing.correcting import as_posted
from ..importing.downloading import WRITERS, spreadsheet
from ..importing.forms import ImportForm
from ..importing.saving import Import
from ..models import Sheet, Weapon


def import_page(request: HttpRequest, campaign_id: str, *, characters: bool) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    form = ImportForm(request, campaign, characters=characters)
    if form.save_if_confirmed():
        messages.success(request, form.job.outcome())
        return redirect(_where_to_see(form.job, campaign))
    if "correct" in request.POST and form.preview and form.preview.correctable:
        return _editor(request, form.job, campaign)
    return render(request, "characters/import.html", {"campaign": campaign, "form": form})


def _where_to_see(job: Import, campaign: Campaign) -> str:
    part = job.parts[-1]
    written = part.added + part.updated
    if part.model is Weapon:
        return reverse("weapons", args=[campaign.pk])
    if len(written) == 1:
        return reverse("sheet", args=[campaign.pk, written[0].pk])
    return reverse("party" if job.characters else "bestiary", args=[campaign.pk])


def _editor(request: HttpRequest, job: Import, campaign: Campaign) -> HttpResponse:
    """The ordinary editor, filled in and unsaved. It posts to its ordinary address."""
    ((record, key),) = job.matches()
    if key:
        sheet = Sheet.objects.get(pk=key)
        action = reverse("sheet-edit", args=[campaign.pk, key])
    else:
        sheet = Sheet(campaign=campaign, is_character=job.characters)
        route = "character-new" if sheet.is_character else "stat-block-new"
        action = reverse(route, args=[campaign.pk])
    context = {
        "campaign": campaign,
        "title": f"{'Update' if key else 'Import'} {record.name}",
        "form": SheetForm(as_posted(record, sheet.version), instance=sheet, campaign=campaign),
        "action": action,
        "reading": job.reading,
    }
    return render(request, "characters/correct.html", context)


def export(request: HttpRequest, campaign_id: str, *, weapons: bool) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    suffix = request.GET.get("format", "csv")
    if suffix not in WRITERS:
        raise Http404
    entries = armoury.listed(Weapon, campaign) if weapons else stat_blocks(campaign)
    entries = entries.filter(archived=False).alias(lower_name=Lower("name"))
    own = entries.filter(campaign=campaign)
    # A table has one row for each name, so the campaign's copy stands in for a shared entry.
    both = entries.exclude(campaign=None, lower_name__in=own.values(key=Lower("name")))
    chosen = both if "shared" in request.GET else own
    return spreadsheet(chosen, title=campaign.name, suffix=suffix)
