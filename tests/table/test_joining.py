import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import CharacterFactory
from wasteland.campaigns.models import Seat

from .taps import Player


@pytest.fixture(autouse=True)
def party(campaign):
    return [CharacterFactory(campaign=campaign, name=name) for name in ("Amber", "Brass")]


def test_one_tap_on_the_invite_seats_a_player(campaign):
    player = Player(campaign)
    response = player.pick("Amber")
    assert response.url == player.url
    assert ">Amber</h1>" in player.get().text


def test_the_seat_outlasts_the_browser_and_works_over_plain_http(campaign):
    cookie = Player(campaign, "Amber").client.cookies[f"wasteland_seat_{campaign.pk}"]
    assert cookie["max-age"] > 300 * 24 * 60 * 60
    assert (cookie["httponly"], cookie["secure"]) == (True, "")


def test_looking_at_the_invite_takes_no_seat(campaign, client):
    assert "Amber" in client.get(Player(campaign).invite).text
    assert not campaign.seats.filter(role=Seat.Role.PLAYER).exists()


def test_a_taken_character_is_neither_offered_nor_given(campaign, party):
    Player(campaign, "Amber")
    response = Player(campaign).pick("Amber")
    assert "just taken" in response.text
    assert list(response.context["free"]) == party[1:]
    assert campaign.seats.filter(role=Seat.Role.PLAYER).count() == 1


def test_an_invite_gives_nobody_from_another_campaign(campaign, client):
    stranger = CharacterFactory()
    client.post(Player(campaign).invite, {"character": stranger.pk})
    stranger.refresh_from_db()
    assert stranger.seat is None


@pytest.mark.parametrize("name", ["", "  ", "amber", "x" * 500, "two\nlines", "nul\0"])
def test_a_new_character_needs_a_name_of_their_own(campaign, client, name):
    response = client.post(Player(campaign).invite, {"name": name})
    assert "name" in response.context["form"].errors


def test_a_player_holds_several_characters_and_switches_between_them(campaign, party):
    player = Player(campaign, "Amber", "Brass")
    assert ">Brass</h1>" in player.get().text
    assert ">Amber</h1>" in player.post(f"aim/?character={party[0].pk}").text


def test_nobody_switches_to_a_character_that_is_not_theirs(campaign, party):
    assert ">Amber</h1>" in Player(campaign, "Amber").post(f"aim/?character={party[1].pk}").text


def test_the_personal_link_moves_a_player_to_another_device(campaign):
    link = Player(campaign, "Amber").get("device/").context["link"]
    assert ">Amber</h1>" in Client().get(link, follow=True).text


def test_the_home_screen_app_starts_in_the_players_seat(campaign):
    start = Player(campaign, "Amber").get("manifest.json").json()["start_url"]
    assert ">Amber</h1>" in Client().get(start, follow=True).text


def test_a_gms_seat_has_no_personal_link(campaign, client):
    token = campaign.seats.get().token
    assert client.get(reverse("personal-link", args=[token])).status_code == 404
