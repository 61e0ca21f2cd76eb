"""Going back to a line of the log."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from wasteland.rules import codec, engine
from wasteland.rules.commands import Note
from wasteland.rules.refusal import Refused

from ..forms.correcting import CorrectionForm
from ..play.correcting import correct, go_back
from ..play.dice import forget_dice
from ..play.drafts import current_fight, with_fresh_sheets
from ..play.execute import execute
from ..play.lock import locked
from .dashboard import board
from .requests import REFUSED, dialog, gm_encounter


def line(request: HttpRequest, encounter_id: str, entry_id: int) -> HttpResponse:
    encounter, seat = gm_encounter(request, encounter_id)
    fight, entry = current_fight(encounter), encounter.log.in_force().filter(pk=entry_id).first()
    if entry is None:
        return board(request, encounter, fight, "That line is no longer in the log.")
    event = codec.load_event(entry.event)
    form = CorrectionForm(
        request.POST if request.method == "POST" else None, fight=fight, event=event
    )
    if form.is_valid():
        afresh = form.cleaned_data["afresh"]
        try:
            if form.is_attack and "back" not in request.POST:
                fight = correct(
                    encounter=encounter,
                    seat=seat,
                    entry_id=entry_id,
                    ruling=form.ruling(),
                    edits=form.edits(),
                    afresh=afresh,
                )
            else:
                fight = go_back(encounter=encounter, seat=seat, entry_id=entry_id, afresh=afresh)
            return board(request, encounter, with_fresh_sheets(encounter, fight))
        except Refused as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, str(refusal))
    context = {
        "form": form,
        "who": fight.name_of(event.who) if event.who else "",
        "line": event.line(engine.reader(fight, gm=True)),
    }
    return dialog(
        request, "encounters/dialogs/correct.html", context, REFUSED if form.errors else 200
    )


@require_POST
def roll_afresh(request: HttpRequest, encounter_id: str) -> HttpResponse:
    """After an undo the same attacks get the same dice, unless the GM says this."""
    encounter, seat = gm_encounter(request, encounter_id)
    with locked(encounter):
        forget_dice(encounter, encounter.round)
        execute(
            encounter=encounter,
            seat=seat,
            command=Note(text="The kept dice are put away: what was undone will be rolled afresh."),
        )
    return board(request, encounter)
