"""A campaign's listed weapons, beside the shared ones."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.db.models.functions import Lower
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Campaign

from .. import armoury
from ..bestiary import SearchForm
from ..forms import WEAPON_FIELDS, ListedForm
from ..models import Sheet, Weapon

PAGE = 100
WeaponForm = modelform_factory(Weapon, ListedForm, [*WEAPON_FIELDS, "archived"])


def weapons(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    search = SearchForm(request.GET, campaign)
    search.is_valid()
    found = Weapon.objects.filter(Q(campaign=campaign) | Q(campaign=None, archived=False))
    for word in search.cleaned_data.get("q", "").split():
        found = found.filter(Q(name__icontains=word) | Q(skill__icontains=word))
    here = Q(carried__sheet__campaign=campaign) | Q(carried__sheet__campaign=None)
    listed = found.annotate(carriers=Count("carried", filter=here)).order_by(
        "archived", F("campaign").asc(nulls_last=True), Lower("name"), "pk"
    )
    page = Paginator(listed, PAGE).get_page(request.GET.get("page"))
    fragment = "#results" if "HX-Request" in request.headers else ""
    context = {"campaign": campaign, "page": page}
    return render(request, f"characters/weapons.html{fragment}", context)


def new(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    with changing(campaign.pk, if_posted=request):
        return _edit(request, campaign, Weapon(campaign=campaign))


def edit(request: HttpRequest, campaign_id: str, weapon_id: str) -> HttpResponse:
    """Saving a shared weapon makes the campaign's own copy of it."""
    campaign = gm_seat(request, campaign_id).campaign
    with changing(campaign.pk, if_posted=request):
        readable = Weapon.objects.filter(Q(campaign=campaign) | Q(campaign=None))
        return _edit(request, campaign, get_object_or_404(readable, pk=weapon_id))


def _edit(request: HttpRequest, campaign: Campaign, shown: Weapon) -> HttpResponse:
    title = shown.name or "New weapon"
    own = shown if shown.campaign_id else Weapon(campaign=campaign, **armoury.numbers(shown))
    form = WeaponForm(request.POST or None, instance=own)
    if form.is_valid():
        armoury.save_listed(entry=own)
        messages.success(request, f"{own.name} is saved.")
        return redirect("weapons", campaign.pk)
    carriers = Sheet.objects.open_to(campaign.pk).filter(weapons__follows=shown).distinct()
    context = {
        "campaign": campaign,
        "title": title,
        "form": form,
        "shared": shown is not own,
        "carriers": Paginator(carriers, PAGE).page(1),
    }
    return render(request, "characters/weapon.html", context)
