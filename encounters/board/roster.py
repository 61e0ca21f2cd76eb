"""A prepared encounter's roster, with each squad on one line."""

from itertools import groupby

from msgspec import Struct

from characters.models import Character
from wasteland.rules.combatant import Combatant
from wasteland.rules.means import means_names
from wasteland.rules.projection import View
from wasteland.rules.words import squad_name

from .. import models


class Squad(Struct, frozen=True, kw_only=True):
    name: str
    side: str
    members: tuple[tuple[str, str], ...]
    source: str
    hidden: bool
    numbered: bool
    attack: str
    health: str
    dt: int
    budget: int


def squads_of(view: View) -> list[Squad]:
    def alike(each: Combatant) -> tuple[bool, str, str, str, bool]:
        return each.side == "party", each.side, each.kind.casefold(), each.source, each.hidden

    return [
        _squad(view, list(members))
        for _, members in groupby(sorted(view.fight.roster, key=alike), alike)
    ]


def _squad(view: View, members: list[Combatant]) -> Squad:
    fight, system, first = view.fight, view.system, members[0]
    means = system.means(fight, first, first.drawn or means_names(first)[0])
    damage = means.damage.brief
    return Squad(
        name=squad_name([each.name for each in members]),
        side=first.side,
        members=tuple((each.id, each.name) for each in members),
        source=first.source,
        hidden=first.hidden,
        numbered=first.name != first.kind,
        attack=f"{means.label} {damage} · {system.skill_number(fight, first, means.skill).value}",
        health=view.health[first.id].text,
        dt=first.dt(),
        budget=system.budget(fight, first),
    )


def absent_characters(encounter: models.Encounter, view: View) -> list[Character]:
    present = [each.source for each in view.fight.roster]
    return list(
        Character.objects.filter(campaign=encounter.campaign_id, archived=False).exclude(
            pk__in=present
        )
    )


def in_two_fights(encounter: models.Encounter, view: View) -> list[tuple[str, str]]:
    """Characters here who are also in another running fight, with that fight's name."""
    elsewhere = models.Combatant.objects.filter(
        source__in=[
            each.source for each in view.fight.roster if each.source and each.side == "party"
        ],
        source__is_character=True,
        encounter__stage=models.Encounter.Stage.RUNNING,
        encounter__archived=False,
    )
    names: dict[str, list[str]] = {}
    for fight, name in (
        elsewhere.exclude(encounter=encounter)
        .exclude(out="removed")
        .values_list("encounter__name", "name")
    ):
        names.setdefault(fight, []).append(name)
    return [(squad_name(who), fight) for fight, who in names.items()]
