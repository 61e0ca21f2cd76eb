"""The GM's view of who is at the table, and the links that let them in."""

from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from characters.models import Character
from wasteland import ids
from wasteland.accounts.links import site_for_phones
from wasteland.accounts.models import User
from wasteland.campaigns.access import gm_seat
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Campaign, Seat
from wasteland.live.audience import Audience, stream_for


class CoGmForm(forms.Form):
    username = forms.CharField(label="Make this account a co-GM", max_length=150)

    def clean_username(self) -> User:
        if user := User.objects.filter(
            username=self.cleaned_data["username"], is_active=True
        ).first():
            return user
        raise forms.ValidationError(
            "No account has that name. An admin can invite them from the Account page."
        )


def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    me = gm_seat(request, campaign_id)
    campaign, site = me.campaign, site_for_phones(request)
    form = CoGmForm(request.POST or None) if me.role == Seat.Role.OWNER else None
    if form and form.is_valid():
        campaign.seats.get_or_create(
            user=form.cleaned_data["username"], defaults={"role": Seat.Role.CO_GM}
        )
        return redirect("players", campaign_id)
    seats = list(
        campaign.seats.select_related("user").prefetch_related("characters").order_by("-role", "pk")
    )
    context = {
        "campaign": campaign,
        "me": me,
        "form": form,
        "site": site,
        "invite": site + reverse("invite", args=[campaign.invite_token]),
        "spectator": site + reverse("spectator-link", args=[campaign.spectator_token]),
        "only_here": urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1"),
        "players": [seat for seat in seats if not seat.is_gm],
        "gms": [seat for seat in seats if seat.is_gm],
        "free": Character.objects.filter(campaign=campaign, archived=False, seat=None),
    }
    return render(
        request,
        "table/players.html#board" if "HX-Request" in request.headers else "table/players.html",
        context,
    )


@require_POST
def replace_link(request: HttpRequest, campaign_id: str, *, field: str) -> HttpResponse:
    campaign = gm_seat(request, campaign_id).campaign
    with changing(campaign.pk):
        Campaign.objects.filter(pk=campaign.pk).update(**{field: ids.token()})
    messages.success(request, "The old link has stopped working.")
    return redirect("players", campaign_id)


@require_POST
def free_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    me = gm_seat(request, campaign_id)
    roles = (
        [Seat.Role.PLAYER, Seat.Role.CO_GM] if me.role == Seat.Role.OWNER else [Seat.Role.PLAYER]
    )
    with changing(campaign_id):
        get_object_or_404(me.campaign.seats, pk=seat_id, role__in=roles).delete()
    return redirect("players", campaign_id)


@require_GET
def stream(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For any of a GM's pages: word that something has changed."""
    seat = gm_seat(request, campaign_id)
    encounter = request.GET.get("encounter", "")
    return stream_for(
        Audience(
            campaign_id,
            "gm",
            seat.pk,
            seat.token,
            encounter[:12] if encounter.isalnum() and encounter.isascii() else "",
        )
    )
