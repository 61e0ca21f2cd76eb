"""Encounters and campaigns as files, down and up again."""

import json

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from wasteland import textfiles
from wasteland.accounts.views import signed_in
from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.changes import changing
from wasteland.campaigns.founding import copy_name
from wasteland.downloads import download
from wasteland.rules import limits
from wasteland.rules.encounter_file import reader, writer
from wasteland.rules.refusal import Refused

from ..campaign_file.reader import import_campaign
from ..campaign_file.writer import export_campaign
from ..play.preparing import as_prepared, load_encounter, play_steps
from .requests import gm_encounter


class FileForm(forms.Form):
    file = forms.FileField(widget=forms.FileInput({"accept": ".json,application/json"}))


@require_GET
def download_encounter(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, _ = gm_encounter(request, encounter_id)
    text = json.dumps(
        writer.write(encounter.name, as_prepared(encounter)), indent=1, ensure_ascii=False
    )
    return download(text.encode(), encounter.name, "json")


def upload_encounter(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat(request, campaign_id)
    form = FileForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        try:
            file = reader.read(
                textfiles.parse_json(textfiles.read_limited(form.cleaned_data["file"]))
            )
            with changing(campaign_id):
                encounter = load_encounter(campaign=seat.campaign, file=file)
                if file.steps and (
                    refused := play_steps(encounter=encounter, seat=seat, steps=file.steps)
                ):
                    raise Refused(f"Step {refused[0]} is refused: {refused[1]}")
            return redirect(encounter)
        except Refused as refusal:
            form.add_error("file", str(refusal))
    about = (
        "Its party join this campaign’s. Where the campaign has a character of the same name, "
        "that sheet is used."
    )
    return render(
        request,
        "encounters/upload.html",
        {
            "campaign": seat.campaign,
            "form": form,
            "title": "Open an encounter file",
            "about": about,
        },
    )


@require_GET
def download_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    return download(export_campaign(campaign), campaign.name, "campaign.json")


def upload_campaign(request: HttpRequest) -> HttpResponse:
    form = FileForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        try:
            data = textfiles.parse_json(
                textfiles.read_limited(form.cleaned_data["file"], limits.CAMPAIGN_BYTES)
            )
            return redirect(import_campaign(gm=signed_in(request), data=data))
        except Refused as refusal:
            form.add_error("file", str(refusal))
    about = (
        "It becomes a new campaign of yours, with its sheets, fights and logs. "
        "Players join it by a new invite."
    )
    return render(
        request,
        "encounters/upload.html",
        {"form": form, "title": "Open a campaign file", "about": about},
    )


@require_POST
def copy_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    data = json.loads(export_campaign(campaign))
    return redirect(
        import_campaign(gm=signed_in(request), data=data, name=copy_name(campaign.name))
    )
