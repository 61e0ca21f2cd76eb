"""A campaign's encounters: listing, making, copying and archiving them."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters.models import Character
from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.changes import changing
from wasteland.rules import limits
from wasteland.rules.projection import gm_view
from wasteland.validators import one_line

from ..board.headline import headline_of
from ..models import Encounter
from ..play.lock import locked
from ..play.preparing import copy_encounter, prepare_encounter
from ..play.store import load_fight
from .requests import gm_encounter


class NameForm(forms.Form):
    name = forms.CharField(
        label="Name of the encounter", max_length=limits.NAME, validators=[one_line]
    )


def campaign_page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    form = NameForm(request.POST or None)
    if form.is_valid():
        return redirect(prepare_encounter(campaign=campaign, name=form.cleaned_data["name"]))
    encounters = list(campaign.encounters.with_deadline().defer("opening", "carried"))
    current = [each for each in encounters if not each.archived]
    stages = Encounter.Stage
    context = {
        "campaign": campaign,
        "form": form,
        "running": [
            (each, headline_of(gm_view(load_fight(each))), each.deadline_of(each.round))
            for each in current
            if each.stage == stages.RUNNING
        ],
        "shelves": [
            ("Prepared", [each for each in current if each.stage == stages.PREPARED]),
            ("Finished", [each for each in current if each.stage == stages.OVER]),
            ("Archived", [each for each in encounters if each.archived]),
        ],
        "has_party": Character.objects.filter(campaign=campaign, archived=False).exists(),
    }
    return render(request, "encounters/campaign.html", context)


def rename(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    form = NameForm(request.POST or None, initial={"name": encounter.name})
    if form.is_valid():
        with locked(encounter):
            Encounter.objects.filter(pk=encounter.pk).update(name=form.cleaned_data["name"])
        return redirect(encounter)
    return render(request, "encounters/rename.html", {"campaign": encounter.campaign, "form": form})


@require_POST
def copy(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    return redirect(copy_encounter(encounter=encounter))


@require_POST
def archive(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    with changing(encounter.campaign_id):
        Encounter.objects.filter(pk=encounter.pk).update(archived="restore" not in request.POST)
    return redirect(encounter.campaign)
