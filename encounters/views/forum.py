"""Play by post: deadlines, standing orders, the posts that go out and the record of rolls."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_GET

from wasteland.accounts.links import site_for_phones
from wasteland.accounts.throttle import link_view
from wasteland.campaigns.changes import changing
from wasteland.rules import engine
from wasteland.rules.commands import Several
from wasteland.rules.fight import Fight
from wasteland.rules.projection import players_view
from wasteland.rules.refusal import Refused

from ..board.headline import round_name
from ..forms.forum import DeadlineForm, PostOutForm
from ..forum import posts, record
from ..forum.markup import MARKUPS, Block, Link, Spoiler
from ..models import Encounter
from ..play.drafts import current_fight
from ..play.execute import execute
from ..play.lock import locked
from ..play.store import load_fight
from .dashboard import board
from .requests import REFUSED, dialog, gm_encounter

_REMEMBERED = ("markup", "record")


def deadline(request: HttpRequest, encounter_id: str) -> HttpResponse:
    encounter, seat = gm_encounter(request, encounter_id)
    fight = current_fight(encounter)
    form = DeadlineForm(request.POST if request.method == "POST" else None, fight)
    if form.is_valid():
        try:
            # A deadline is more than play, so the phones must be told to look at everything.
            with changing(encounter.campaign_id), locked(encounter):
                given = form.cleaned_data
                if given["deadline"] or given["lift"]:
                    encounter.rounds.update_or_create(
                        number=fight.round,
                        defaults={"deadline": None if given["lift"] else given["deadline"]},
                    )
                if orders := form.orders():
                    execute(
                        encounter=encounter,
                        seat=seat,
                        command=Several(commands=orders, called="Standing orders"),
                    )
            return board(request, encounter)
        except Refused as refusal:
            encounter.catch_up()  # It has read the deadline that was just rolled back.
            form.add_error(None, str(refusal))
    context = {
        "form": form,
        "round": round_name(fight.round),
        "deadline": encounter.deadline_of(fight.round),
    }
    return dialog(request, "forum/deadline.html", context, REFUSED if form.errors else 200)


def post_out(request: HttpRequest, encounter_id: str) -> HttpResponse:
    """A GET draws the dialog for some post. A POST keeps the narration, and redraws the preview."""
    encounter, _ = gm_encounter(request, encounter_id)
    fight = current_fight(encounter)
    given = (request.POST if request.method == "POST" else request.GET).dict()
    data = (
        {"post": _last_played(fight), "markup": "bbcode", "record": "spoiler"}
        | request.session.get("forum", {})
        | given
    )
    if request.method != "POST":
        kept = (
            encounter.rounds.filter(number=int(data["post"])).first()
            if data["post"].isdecimal() and len(data["post"]) < 9
            else None
        )
        data["narration"] = kept.narration if kept else ""
    form = PostOutForm(data, fight, has_record=encounter.campaign.roll_record)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        chosen = form.cleaned_data
        context["parts"] = MARKUPS[chosen["markup"]].messages(
            _blocks(request, encounter, fight, chosen)
        )
        if request.method == "POST":
            request.session["forum"] = {key: chosen[key] for key in _REMEMBERED if key in chosen}
            if chosen["post"].isdecimal():
                encounter.rounds.update_or_create(
                    number=chosen["post"], defaults={"narration": chosen["narration"]}
                )
    if request.method == "POST":
        return render(request, "forum/post_out.html#preview", context)
    return dialog(request, "forum/post_out.html", context)


def _last_played(fight: Fight) -> str:
    begun = fight.outcome or any(each.done or each.did for each in fight.roster)
    number = fight.round if begun else fight.round - 1
    return str(number) if number >= (0 if fight.ambush else 1) else "opening"


def _blocks(
    request: HttpRequest, encounter: Encounter, fight: Fight, chosen: dict[str, Any]
) -> list[Block]:
    view, narration = players_view(fight), chosen["narration"]
    match chosen["post"]:
        case "opening":
            return posts.opening_post(encounter, view, narration)
        case "intentions":
            return posts.intentions_post(encounter, view, fight, narration)
        case "transcript":
            return posts.transcript(encounter, view)
    number = int(chosen["post"])
    blocks = posts.round_post(encounter, view, number, narration)
    if chosen.get("record") == "link":
        blocks.append(
            Link(
                "The record of rolls",
                site_for_phones(request) + record.record_path(encounter, number),
            )
        )
    elif chosen.get("record") and (rolls := record.public_rolls(encounter, view.reader, number)):
        blocks.append(Spoiler("The record of rolls", [str(each) for each in rolls]))
    return blocks


@login_not_required
@require_GET
@link_view
def roll_record(
    request: HttpRequest, encounter_id: str, number: int, signature: str
) -> HttpResponse:
    encounter = get_object_or_404(
        Encounter.objects.select_related("campaign"), pk=encounter_id, campaign__roll_record=True
    )
    if not constant_time_compare(signature, record.signature(encounter, number)):
        raise Http404
    rolls = record.public_rolls(encounter, engine.reader(load_fight(encounter), gm=False), number)
    return render(
        request,
        "forum/record.html",
        {"title": f"{encounter.name}: {round_name(number).lower()}", "rolls": rolls},
    )
