import pytest

from characters.models import Sheet
from encounters.models import Encounter
from tests.encounters.clicks import Board, accepted
from tests.factories import CharacterFactory, StatBlockFactory
from tests.forms import form_data


@pytest.fixture
def raider(campaign):
    return StatBlockFactory(campaign=campaign)


@pytest.fixture
def draft(as_gm, campaign):
    CharacterFactory(campaign=campaign, name="Amber")
    CharacterFactory(campaign=campaign, name="Retired", archived=True)
    as_gm.post(campaign.get_absolute_url(), {"name": "The camp"})
    return Board(as_gm, Encounter.objects.get())


def names(board):
    return [each.name for each in board.fight.roster]


def test_five_raiders_are_one_click_and_no_number_comes_twice(draft, raider):
    draft.do("join", sheet=raider.pk, count=5)
    draft.do("remove", who="Raider 2")
    draft.do("join", like="Raider 1")
    assert names(draft) == ["Amber", *(f"Raider {number}" for number in (1, 3, 4, 5, 6))]


def test_a_hidden_raider_leaves_no_gap_in_the_numbers(draft, raider):
    draft.do("join", sheet=raider.pk, count=3)
    draft.do("hide", who="Raider 2", hidden="true")
    assert names(draft) == ["Amber", "Raider 1", "Raider A", "Raider 2"]


def test_a_new_name_lasts_into_the_fight(draft, raider):
    draft.do("join", sheet=raider.pk)
    accepted(draft.submit("edit", {"name": "Grapeshot"}, who="Raider 1"))
    draft.do("begin")
    assert names(draft) == ["Amber", "Grapeshot"]


def test_a_character_is_renamed_on_their_sheet(draft):
    assert "name" not in form_data(draft.open("edit", who="Amber"))
    Sheet.objects.filter(name="Amber").update(name="AMBER")
    assert names(draft) == ["AMBER"]


def test_sheets_are_read_at_the_start_and_never_after(draft, raider):
    draft.do("join", sheet=raider.pk)
    Sheet.objects.update(hp=60)
    Sheet.objects.filter(name="Amber").update(vitals={"hp_lost": 15})
    draft.do("begin")
    Sheet.objects.update(hp=1)
    assert [each.hp for each in draft.fight.roster] == [45, 60]


def test_a_character_cannot_be_in_one_fight_twice(draft):
    draft.do("begin")
    accepted(draft.submit("edit", {"name": "The Stranger"}, who="Amber"))
    assert draft.post("join", sheet=draft["The Stranger"].source).status_code == 422
    assert draft.post("join", like="The Stranger").status_code == 422


def test_another_campaigns_stat_block_cannot_be_added(draft):
    assert draft.post("join", sheet=StatBlockFactory().pk).status_code == 422


def test_a_copy_of_a_fight_is_as_it_was_prepared(as_gm, draft, raider):
    draft.do("join", sheet=raider.pk)
    draft.do("begin")
    draft.do("harm", who="Raider 1", amount=5)
    as_gm.post(f"{draft.url}copy/")
    copy = Board(as_gm, Encounter.objects.get(name="The camp (copy)"))
    assert (copy.fight.started, copy["Raider 1"].hp) == (False, 40)


def test_an_encounter_is_renamed_archived_and_restored(as_gm, draft):
    as_gm.post(f"{draft.url}rename/", {"name": "The pit"})
    as_gm.post(f"{draft.url}archive/")
    assert Encounter.objects.values_list("name", "archived").get() == ("The pit", True)
    as_gm.post(f"{draft.url}archive/", {"restore": ""})
    assert not Encounter.objects.get().archived
