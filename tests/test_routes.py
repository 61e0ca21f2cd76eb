"""Every route, against everyone. A new route needs one line in ROUTES."""

import re
from copy import deepcopy
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from characters.models import Weapon
from tests.factories import SeatFactory, UserFactory, encounter_from
from tests.table.taps import Player, skirmish
from wasteland.accounts.links import make_link
from wasteland.campaigns.models import Seat

NOBODY = set()
OWNER = {"GM"}
GMS = OWNER | {"co-GM"}
ACCOUNTS = GMS | {"another campaign's GM"}
PLAYER = {"this player"}
PLAYERS = PLAYER | {"another player"}
TABLE = GMS | PLAYERS | {"spectator"}
ANYONE = TABLE | ACCOUNTS | {"stranger"}

# Who is let in. C is a campaign's address and E an encounter's; a query is only for the asking.
ROUTES = {
    "": ACCOUNTS,
    "health/": ANYONE,
    "rules/": ANYONE,
    "sign-in/": ANYONE,
    "sign-in/<secret>/": ANYONE,
    "sign-out/": ACCOUNTS,
    "register/": NOBODY,
    "account/": ACCOUNTS,
    "account/invite/": NOBODY,
    "admin/": NOBODY,
    "admin/login/": ANYONE,
    "admin/password_change/": ACCOUNTS,
    "import-progress/": ACCOUNTS,
    "campaigns/new/": ACCOUNTS,
    "campaigns/upload/": ACCOUNTS,
    "C/": GMS,
    "C/settings/": GMS,
    "C/conditions/": GMS,
    "C/archive/": GMS,
    "C/copy/": GMS,
    "C/download/": GMS,
    "C/upload/": GMS,
    "C/stream/": GMS,
    "C/bestiary/": GMS,
    "C/bestiary/new/": GMS,
    "C/bestiary/export/": GMS,
    "C/bestiary/import/": GMS,
    "C/weapons/": GMS,
    "C/weapons/new/": GMS,
    "C/weapons/export/": GMS,
    "C/weapons/<weapon_id>/": GMS,
    "C/sheets/<sheet_id>/": GMS,
    "C/sheets/<sheet_id>/edit/": GMS,
    "C/sheets/<sheet_id>/copy/": GMS,
    "C/sheets/<sheet_id>/archive/": GMS,
    "C/party/": GMS,
    "C/party/new/": GMS,
    "C/party/import/": GMS,
    "C/party/do/<verb>/?who=<sheet_id>": GMS,
    "C/party/rest/": GMS,
    "C/party/luck/": GMS,
    "C/players/": GMS,
    "C/players/invite/": GMS,
    "C/players/spectator/": GMS,
    "C/players/<seat_id>/free/": GMS,
    "E/": GMS,
    "E/board/": GMS,
    "E/do/<verb>/?who=Amber": GMS,
    "E/undo/": GMS,
    "E/redo/": GMS,
    "E/log/<number>/": GMS,
    "E/line/<entry_id>/": GMS,
    "E/afresh/": GMS,
    "E/deadline/": GMS,
    "E/forum/": GMS,
    "E/forecast/": GMS,
    "E/shelf/": GMS,
    "E/rename/": GMS,
    "E/download/": GMS,
    "E/copy/": GMS,
    "E/archive/": GMS,
    "rolls/<encounter_id>/<number>/<signature>/": NOBODY,  # The signature here is a guess.
    "join/<token>/": ANYONE,
    "seat/<token>/": ANYONE,
    "watch/<token>/": ANYONE,
    "play/<campaign_id>/": PLAYERS,
    "play/<campaign_id>/stream/": PLAYERS,
    "play/<campaign_id>/aim/": PLAYERS,
    "play/<campaign_id>/do/<verb>/": PLAYERS,
    "play/<campaign_id>/log/<number>/": PLAYERS,
    "play/<campaign_id>/edit/?character=<sheet_id>": PLAYER,
    "play/<campaign_id>/device/": PLAYERS,
    "play/<campaign_id>/manifest.json": PLAYERS,
    "table/<campaign_id>/": TABLE,
    "table/<campaign_id>/stream/": TABLE,
    "table/<campaign_id>/log/<number>/": TABLE,
}
PREFIXES = {"C/": "campaigns/<campaign_id>/", "E/": "encounters/<encounter_id>/"}


def in_full(route):
    return PREFIXES.get(route[:2], route[:2]) + route[2:]


def routes_in(patterns, prefix=""):
    for each in patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(each.pattern))
        if isinstance(each, URLResolver) and each.app_name != "admin":
            yield from routes_in(each.url_patterns, route)
        else:
            yield route


@pytest.fixture
def world(gm, as_gm, as_outsider):
    shot = {"do": "declare", "who": "Amber", "actions": [{"attack": "Raider 1", "roll": 70}]}
    encounter = encounter_from(skirmish("warden", shot, {"do": "resolve"}), gm=gm)
    campaign = encounter.campaign
    campaign.players_edit = True
    campaign.save()
    amber, co_gm, spectator = Player(campaign, "Amber"), Client(), Client()
    co_gm.force_login(SeatFactory(campaign=campaign, user=UserFactory(), role=Seat.Role.CO_GM).user)
    spectator.get(reverse("spectator-link", args=[campaign.spectator_token]))
    seat = amber.seat
    tokens = {"join": campaign.invite_token, "seat": seat.token, "watch": campaign.spectator_token}
    values = {
        "campaign_id": campaign.pk,
        "encounter_id": encounter.pk,
        "entry_id": encounter.log.last().pk,
        "seat_id": seat.pk,
        "sheet_id": seat.characters.get().pk,
        "weapon_id": Weapon.objects.create(
            campaign=campaign, name="Zip gun", skill="guns", damage="9"
        ).pk,
        "secret": make_link(user=gm, leads_to="/").split("/")[2],
        "signature": "guess",
        "verb": "check",
        "number": 1,
    }

    def address(route):
        known = values | {"token": tokens.get(route.partition("/")[0])}
        return "/" + re.sub(r"<(\w+)>", lambda found: str(known[found[1]]), in_full(route))

    cast = {
        "GM": as_gm,
        "co-GM": co_gm,
        "this player": amber.client,
        "another player": Player(campaign, "Brass").client,
        "spectator": spectator,
        "another campaign's GM": as_outsider,
        "stranger": Client(),
    }
    return SimpleNamespace(address=address, cast=cast)


def is_let_in(client, address):
    """By GET or else by POST, leaving the rows and the cookies as they were."""
    cookies = deepcopy(client.cookies)
    for ask in (client.get, client.post):
        with transaction.atomic():
            response = ask(address)
            transaction.set_rollback(True)
        client.cookies = deepcopy(cookies)
        to_sign_in = "?next=" in response.get("Location", "")
        if response.status_code not in (403, 404, 405) and not to_sign_in:
            return True
    return False


def test_the_table_has_every_route_and_no_other():
    listed = {in_full(route).partition("?")[0] for route in ROUTES}
    assert set(routes_in(get_resolver().url_patterns)) ^ listed == set()


def test_each_route_lets_in_whom_the_table_says(world):
    found = {
        route: {
            who for who, client in world.cast.items() if is_let_in(client, world.address(route))
        }
        for route in ROUTES
    }
    assert {route: who for route, who in found.items() if who != ROUTES[route]} == {}


def test_every_post_is_refused_without_a_csrf_token(world):
    client = Client(enforce_csrf_checks=True)
    client.cookies.update(world.cast["GM"].cookies)
    client.cookies.update(world.cast["this player"].cookies)
    assert [route for route in ROUTES if client.post(world.address(route)).status_code != 403] == []
