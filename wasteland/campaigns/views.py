from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from wasteland.accounts.views import signed_in
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

from .access import gm_seat
from .changes import changing
from .conditions import forget_condition, keep_condition
from .forms import CampaignForm, ConditionForm, NewCampaignForm
from .founding import found_campaign
from .models import Campaign


def campaigns(request: HttpRequest) -> HttpResponse:
    mine = list(Campaign.objects.filter(seats__user=signed_in(request)))
    context = {
        "current": [each for each in mine if not each.archived],
        "archived": [each for each in mine if each.archived],
    }
    return render(request, "campaigns/list.html", context)


def new(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST or None, initial={"rules": next(iter(SYSTEMS))})
    if form.is_valid():
        return redirect(found_campaign(gm=signed_in(request), **form.cleaned_data).campaign)
    return render(request, "campaigns/new.html", {"form": form})


def edit(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    form = CampaignForm(request.POST or None, instance=campaign)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved. New encounters start with these options.")
        return redirect(campaign)
    return render(request, "campaigns/edit.html", {"campaign": campaign, "form": form})


@require_POST
def archive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    campaign.archived = "restore" not in request.POST
    with changing(campaign.pk):
        campaign.save(update_fields=["archived"])
    return redirect("campaigns")


def conditions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    if "forget" in request.POST:
        forget_condition(campaign, request.POST["forget"])
        return redirect("conditions", campaign.pk)
    form = ConditionForm(request.POST or None)
    if form.is_valid():
        try:
            keep_condition(campaign, form.condition())
            return redirect("conditions", campaign.pk)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    own, unit = campaign.own_conditions, campaign.system.unit
    rows = [
        (each.name, each.effect(unit), each.ending(), each in own)
        for each in (*campaign.system.conditions, *own)
    ]
    return render(
        request, "campaigns/conditions.html", {"campaign": campaign, "form": form, "rows": rows}
    )


@login_not_required
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/page.html", {"systems": SYSTEMS.values()})
