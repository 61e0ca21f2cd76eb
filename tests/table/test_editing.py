import pytest
from django.urls import reverse

from characters.models import Character
from tests.factories import CharacterFactory
from tests.forms import form_data

from .taps import Player


@pytest.fixture
def player(campaign):
    return Player(campaign, CharacterFactory(campaign=campaign, name="Amber").name)


@pytest.fixture
def allowed(campaign):
    campaign.players_edit = True
    campaign.save()


def save(player, url, **changes):
    return player.client.post(url, form_data(player.client.get(url)) | changes)


def test_a_sheet_is_the_gms_to_edit_unless_they_allow_it(player):
    assert "Edit the sheet" not in player.get().text
    assert player.post("edit/", name="Queen Amber").status_code == 404


def test_the_gm_sees_what_a_player_changed(campaign, player, allowed, as_gm):
    assert save(player, f"{player.url}edit/", strength=9).url == player.url
    assert "strength 5 → 9" in as_gm.get(reverse("party", args=[campaign.pk])).text


def test_nobody_edits_a_character_that_is_not_theirs(campaign, player, allowed):
    other = CharacterFactory(campaign=campaign)
    assert player.get("edit/", character=other.pk).status_code == 404


def test_whoever_makes_a_character_fills_in_the_sheet_once(player):
    editor = player.client.post(player.invite, {"name": "Newt"}).url
    assert save(player, editor, luck=8).status_code == 302
    assert Character.objects.get(name="Newt").luck == 8
    assert player.client.get(editor).status_code == 404


def test_switching_characters_neither_loses_nor_misdirects_that_first_edit(player):
    editor = player.client.post(player.invite, {"name": "Newt"}).url
    assert "Edit the sheet" in player.get().text
    player.post(f"aim/?character={Character.objects.get(name='Amber').pk}")
    save(player, editor, luck=8)
    assert dict(Character.objects.values_list("name", "luck")) == {"Amber": 5, "Newt": 8}
