"""A player on their phone: each method is a request that the page's own buttons make."""

import re

from django.test import Client
from django.urls import reverse

from characters.models import Character
from encounters.play.drafts import current_fight
from tests.factories import PISTOL, POTION
from wasteland.campaigns.models import Seat

HTMX = {"HX-Request": "true"}
DICE = {"warden": (9, 7, 4, 1), "percentile": (10, 30, 60, 90)}
BETWEEN_RAIDERS = {"warden": 2, "percentile": 75}
BEFORE_RAIDERS = {"warden": 5, "percentile": 45}
NAMES = ("Amber", "Brass", "Raider 1", "Raider 2")


class Player:
    def __init__(self, campaign, *names):
        self.client, self.campaign = Client(), campaign
        self.url = reverse("phone", args=[campaign.pk])
        self.invite = reverse("invite", args=[campaign.invite_token])
        for name in names:
            assert self.pick(name).status_code == 302

    @property
    def seat(self):
        token = self.client.cookies[f"wasteland_seat_{self.campaign.pk}"].value
        return Seat.objects.get(token=token)

    def pick(self, name):
        character = Character.objects.get(campaign=self.campaign, name=name)
        return self.client.post(self.invite, {"character": character.pk})

    def get(self, path="", **params):
        return self.client.get(self.url + path, params)

    def post(self, path, **params):
        return self.client.post(self.url + path, params, headers=HTMX)

    def tries(self, verb, **params):
        return self.post(f"do/{verb}/", **params)

    def do(self, verb, **params):
        response = self.tries(verb, **params)
        assert response.status_code == 200, refusal_in(response)
        return response


def refusal_in(response):
    return re.search(r'id="refusal"[^>]*>([^<]*)', response.text)[1]


def fight_of(encounter):
    encounter.refresh_from_db()
    return current_fight(encounter)


def armed(name, side="enemy", **more):
    sheet = {"hp": 64, "skills": {"guns": 60}, "weapons": [PISTOL], "items": [POTION]}
    return sheet | {"name": name, "side": side} | more


def hidden(name="Sniper", **more):
    return armed(name, hidden=True, **more)


def skirmish(rules, *steps, more=(), dice=None, rolled=True, **options):
    """An encounter file. Amber goes first, then Brass, Raider 1 and Raider 2."""
    cast = [armed(name, "enemy" if "Raider" in name else "party") for name in NAMES]
    initiative = {"do": "initiative", "dice": dict(zip(NAMES, DICE[rules], strict=True))}
    initiative["dice"] |= dice or {}
    return {
        "name": "Skirmish",
        "rules": rules,
        "options": options,
        "combatants": [*cast, *more],
        "steps": [*[initiative] * rolled, *steps],
    }
