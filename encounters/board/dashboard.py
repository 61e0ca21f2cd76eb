"""Everything that the GM's page shows, for a prepared encounter or a fight."""

from collections import Counter
from functools import partial
from typing import Any

from django.http import QueryDict
from msgspec.structs import replace

from characters.bestiary import SearchForm
from wasteland import ids
from wasteland.campaigns.option_fields import option_fields
from wasteland.rules.combatant import Combatant
from wasteland.rules.fight import Fight
from wasteland.rules.forecast.numbers import enemy_kinds
from wasteland.rules.means import means_names
from wasteland.rules.projection import View, gm_view, players_view
from wasteland.rules.words import plural, squad_name

from ..log.pages import log_of
from ..models import Encounter
from . import roster
from .aim import aim_of
from .deadline import due_in
from .desk import desk_of, prospects, reference_of
from .headline import headline_of
from .rows import order_of
from .selection import select
from .summary import tallies

KINDS_SHOWN = 2


def dashboard(encounter: Encounter, fight: Fight, params: QueryDict) -> dict[str, Any]:
    view = gm_view(fight)
    context = {
        "encounter": encounter,
        "campaign": encounter.campaign,
        "fight": fight,
        "system": view.system,
        "folder": f"encounters/{fight.rules}/",
        "headline": headline_of(view),
        **encounter.buttons,
        "request_id": ids.public_id(),
        # Said as the page opens, and until play is under way.
        "twice": []
        if fight.outcome or (params and fight.moves > 1)
        else roster.in_two_fights(encounter, view),
    }
    return context | (
        _fighting(encounter, view, params) if fight.started else _preparing(encounter, view, params)
    )


def _preparing(encounter: Encounter, view: View, params: QueryDict) -> dict[str, Any]:
    # A click leaves the list of stat blocks as it is: drawing it was most of the click.
    shelf = (
        {"shelf_is_kept": True}
        if "q" in params
        else SearchForm(params, encounter.campaign).results()
    )
    squads = roster.squads_of(view)
    options = option_fields(view.fight.options).values()
    return {
        "board": "encounters/prepare.html",
        "asked": params,
        "enemy_kinds": enemy_kinds(view.fight),
        **shelf,
        "foes": [each for each in squads if each.side != "party"],
        "party": [each for each in squads if each.side == "party"],
        "absent": roster.absent_characters(encounter, view),
        "options": [
            (each.label, dict(getattr(each, "choices", ())).get(each.initial, each.initial))
            for each in options
        ][:4],
    }


def _fighting(encounter: Encounter, view: View, params: QueryDict) -> dict[str, Any]:
    fight = view.fight
    selected, chosen = select(view, params)
    keys = tuple(each.id for each in selected)
    as_player = params.get("log") == "player"
    about = params.get("about", "") if params.get("about") in fight.combatants else ""
    log = log_of(encounter, players_view(fight) if as_player else view, about)
    kinds = Counter(each.kind for each in fight.roster if each.standing and each.side != "party")
    context: dict[str, Any] = {
        "board": "encounters/dashboard.html",
        "order": order_of(view, keys),
        "selected": selected,
        "selected_name": _name_of(fight, selected),
        "kinds": tuple(
            (kind, plural(kind)) for kind, count in kinds.most_common(KINDS_SHOWN) if count > 1
        ),
        "log": log,
        "log_is_kept": params.get("log_shown") == log.digest,
        "as_player": as_player,
        "queued_up": any(each.queue for each in view.system.up(fight)),
        "reference": reference_of(view),
        "about": about,
        "cast": tuple((each.id, each.name, each.id == about) for each in fight.roster),
        "odds": bool(params.get("odds")),
        "due": due_in(encounter, view),
    }
    if fight.outcome:
        return context | {"tallies": tallies(encounter, view)}
    if ruling := fight.critical:
        context["ruling"] = {
            "it": ruling,
            "who": fight.name_of(ruling.who),
            "blows": [(fight.name_of(each.target), each) for each in ruling.blows],
        }
    if fight.waiting == "initiative":
        context["rollers"] = [
            (each, view.system.desk(fight, each, aim_of(fight, each, {}), knows_target=False))
            for each in fight.roster
            if each.standing and each.die
        ]
    if selected:
        # A mixed squad is shown by one of its commonest kind.
        sizes = Counter(each.kind for each in selected)
        lead = max(selected, key=lambda each: sizes[each.kind])
        desk = desk_of(view, lead, aim_of(fight, lead, chosen)) if lead.standing else None
        if desk and len(selected) > 1:
            # A squad's action is queued for them all, even while one of them is up.
            desk = replace(desk, alone=False)
        context |= {
            "lead": lead,
            "several": len(selected) > 1,
            "lacking": frozenset(
                name
                for name in means_names(lead)
                if any(name not in means_names(each) for each in selected)
            ),
            "desk": desk,
            "prospects": partial(prospects, view, lead, desk) if desk else (),
            "queues_alike": all(_intent(each) == _intent(lead) for each in selected),
        }
    return context


def _name_of(fight: Fight, selected: list[Combatant]) -> str:
    """A whole side of several kinds is too many names for a heading."""
    if len({each.kind for each in selected}) > 1:
        for side, name in (("party", "The party"), ("enemy", "All enemies")):
            if selected == [each for each in fight.lineup if each.standing and each.side == side]:
                return name
    return squad_name([each.name for each in selected])


def _intent(combatant: Combatant) -> list[tuple[int, str, str, str]]:
    return [(each.serial, each.kind, each.using, each.target) for each in combatant.queue]
