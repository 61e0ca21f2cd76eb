"""Every byte that a player and a spectator can get of a fight, random tokens aside."""

import re

from django.test import Client
from django.urls import reverse

from encounters.table.pushes import Pushes
from tests.factories import CampaignFactory, encounter_from
from wasteland.live.audience import Audience

from .taps import Player, fight_of

TOKENS = re.compile(r'(name="request" value=|"X-CSRFToken": )"\w+"')


def sights(file):
    campaign = CampaignFactory(name="Route 9", rules=file["rules"])
    encounter = encounter_from(file, campaign=campaign)
    amber, spectator = Player(campaign, "Amber"), Client()
    table = spectator.get(reverse("spectator-link", args=[campaign.spectator_token])).url
    answers = {
        "phone": amber.get(),
        "table": spectator.get(table),
        "the table's log": spectator.get(f"{table}log/1/"),
        **{f"log {number}": amber.get(f"log/{number}/") for number in (0, 1)},
        **{verb: amber.get(f"do/{verb}/") for verb in ("attack", "gear")},
        "refusal": amber.tries("attack", target="Sniper"),
        "overspending": amber.tries("deed", deed="Sing", cost=99),
        "preview": amber.post("aim/", target=fight_of(encounter)["Raider 2"].id),
    }
    seen = {name: f"{each.status_code} {each.text}" for name, each in answers.items()}
    audiences = {
        Audience(campaign.pk, "player", amber.seat.pk, amber.seat.token),
        Audience(campaign.pk, "table", token=campaign.spectator_token),
    }
    urgent, rest = Pushes(campaign.pk).render(audiences)
    for batch in (urgent, rest()):
        for audience, fragments in batch.items():
            seen |= {f"{audience.kind} stream: {name}": html for name, html in fragments.items()}
    names = {campaign.pk: "campaign", encounter.pk: "encounter"}
    names |= {each.id: each.name for each in fight_of(encounter).roster}
    ids = re.compile("|".join(names))
    return {
        name: ids.sub(lambda found: names[found[0]], TOKENS.sub("", text))
        for name, text in seen.items()
    }


def differences(one, other):
    """Where two encounter files look different, and how."""
    first, second = sights(one), sights(other)
    assert first.keys() == second.keys()
    return {
        name: sorted(set(first[name].split("<")) ^ set(second[name].split("<")))
        for name in first
        if first[name] != second[name]
    }
