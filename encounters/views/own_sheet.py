"""A player edits their own sheet, and the GM is told what changed."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from characters.forms import SheetForm
from characters.models import Character
from characters.records import record_of
from wasteland.campaigns.changes import changing
from wasteland.campaigns.models import JournalEntry
from wasteland.campaigns.seats import player_seat, save_aim

from ..table.phone import Phone, may_edit
from ..table.sheet_changes import changes


@login_not_required
def edit(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = player_seat(request, campaign_id)
    campaign, phone = seat.campaign, Phone.of(seat)
    # Named in the address, so that switching in another tab cannot save this over someone else.
    wanted = request.GET.get("character") or (phone.character and phone.character.id)
    held = next((each for each in phone.held if each.id == wanted), None)
    if held is None or not may_edit(seat, held.id):
        raise Http404
    with changing(campaign_id, if_posted=request):
        character = Character.objects.whole().get(pk=held.id)
        before = record_of(character)
        form = SheetForm(request.POST or None, instance=character, campaign=campaign)
        if form.is_valid():
            form.save()
            if seat.aim.get("making") == held.id:
                del seat.aim["making"]
                save_aim(seat)
            if changed := changes(before, record_of(Character.objects.whole().get(pk=held.id))):
                JournalEntry.objects.create(
                    campaign=campaign,
                    text=f"{held.name}’s player edited the sheet: {', '.join(changed)}.",
                    secret=True,
                )
            return redirect("phone", campaign_id)
    return render(
        request,
        "table/edit.html",
        {"campaign": campaign, "for_players": True, "form": form, "title": held.name},
    )
