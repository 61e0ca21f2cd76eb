"""The links that let people in. Each trades the secret in its path for a cookie."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from characters.models import Character, Sheet
from wasteland.accounts.throttle import JOINS, address_of, link_view
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import Campaign, JournalEntry, Seat
from wasteland.campaigns.seats import find_seat, remember_seat, remember_spectator
from wasteland.rules import limits
from wasteland.rules.refusal import Refused
from wasteland.validators import one_line


class JoinForm(forms.Form):
    character = forms.CharField(required=False)
    name = forms.CharField(
        label="Or make a new character, called",
        required=False,
        max_length=limits.NAME,
        validators=[one_line],
    )


@login_not_required
@link_view
def invite(request: HttpRequest, token: str) -> HttpResponse:
    campaign = get_object_or_404(Campaign, invite_token=token, archived=False)
    seat = find_seat(request, campaign.pk)
    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if seat is None and not JOINS.allows(address_of(request)):
            return JOINS.refusal()
        try:
            taken, made = _take(campaign, seat, **form.cleaned_data)
            query = {"character": taken.aim["character"]} if made else None
            then = reverse("phone-edit" if made else "phone", args=[campaign.pk], query=query)
            return remember_seat(request, redirect(then), taken)
        except Refused as refusal:
            form.add_error(refusal.field or None, str(refusal))
    party = Character.objects.filter(campaign=campaign, archived=False)
    context = {
        "campaign": campaign,
        "for_players": True,
        "form": form,
        "free": party.filter(seat=None),
        "mine": party.filter(seat=seat) if seat else [],
    }
    return render(request, "table/invite.html", context)


def _take(campaign: Campaign, seat: Seat | None, *, character: str, name: str) -> tuple[Seat, bool]:
    party = Character.objects.filter(campaign=campaign, archived=False)
    with changing(campaign.pk):
        seat = seat or Seat.objects.create(campaign=campaign, role=Seat.Role.PLAYER)
        if character:
            if not party.filter(Q(seat=None) | Q(seat=seat), pk=character).update(seat=seat):
                raise Refused("Someone has just taken that character. Pick another, or ask the GM.")
        elif not name or party.filter(name__iexact=name).exists():
            raise Refused(
                f"The party already has a {name}." if name else "Give your character a name.",
                "name",
            )
        elif party.count() >= limits.COMBATANTS:
            raise Refused(f"A party holds at most {limits.COMBATANTS} characters.", "name")
        else:
            character = Sheet.objects.create(
                campaign=campaign, is_character=True, name=name, seat=seat
            ).pk
            JournalEntry.objects.create(
                campaign=campaign, text=f"A player made {name}.", secret=True
            )
            seat.aim = {"character": character, "making": character}
        seat.aim |= {"character": character}
        seat.save(update_fields=["aim"])
    return seat, seat.aim.get("making") == character


@login_not_required
@require_GET
@link_view
def personal(request: HttpRequest, token: str) -> HttpResponse:
    seat = get_object_or_404(Seat, token=token, role=Seat.Role.PLAYER, campaign__archived=False)
    return remember_seat(request, redirect("phone", seat.campaign_id), seat)


@login_not_required
@require_GET
@link_view
def spectator(request: HttpRequest, token: str) -> HttpResponse:
    campaign = get_object_or_404(Campaign, spectator_token=token, archived=False)
    return remember_spectator(request, redirect("table", campaign.pk), campaign)
