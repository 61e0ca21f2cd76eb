import pytest

from characters.models import Character
from encounters.play import downtime
from tests.encounters.clicks import accepted

FRESH, SPENT, RESTED = (0, 2), (20, 1), (0, 1)


def amber():
    """Hit points lost, and potions left."""
    sheet = Character.objects.get(name="Amber")
    return sheet.vitals.get("hp_lost", 0), sheet.items.get().count


@pytest.fixture
def bruised(warden):
    warden.do("harm", who="Amber", amount=30)
    warden.do("gear", who="Amber", thing="use:Potion")
    warden.do("resolve")
    return warden


@pytest.fixture
def ended(bruised):
    bruised.do("end")
    return bruised


@pytest.fixture
def rested(ended):
    downtime.rest(campaign=ended.encounter.campaign)
    return ended


def test_sheets_are_written_only_when_the_fight_ends(bruised):
    assert amber() == FRESH
    bruised.do("end")
    assert amber() == SPENT


def test_undoing_and_redoing_the_ending_writes_once(ended):
    accepted(ended.undo())
    assert amber() == FRESH
    accepted(ended.redo())
    assert amber() == SPENT


def test_reopening_and_ending_again_writes_once(ended):
    ended.do("reopen")
    ended.do("end")
    assert amber() == SPENT


def test_healing_after_the_end_reaches_the_sheet(ended):
    ended.do("harm", who="Amber", amount=5, heal=1)
    assert amber() == (15, 1)


def test_the_ending_cannot_be_undone_once_a_sheet_has_changed(rested):
    assert "Amber has changed since" in rested.undo().context["refusal"]
    assert amber() == RESTED


def test_reopening_plays_on_from_a_sheet_that_has_changed(rested):
    rested.do("reopen")
    assert rested["Amber"].hp == 100
    rested.do("end")
    assert amber() == RESTED


def test_undoing_such_a_reopening_writes_nothing_twice(rested):
    rested.do("reopen")
    accepted(rested.undo())
    assert amber() == RESTED
    assert rested.undo().status_code == 422
    accepted(rested.redo())
    rested.do("end")
    assert amber() == RESTED


def test_undoing_harm_done_after_the_rest_writes_nothing_twice(rested):
    rested.do("harm", who="Amber", amount=5)
    accepted(rested.undo())
    assert amber() == RESTED
    accepted(rested.redo())
    assert amber() == (5, 1)


def test_someone_removed_is_not_written_twice(bruised):
    bruised.do("remove", who="Amber")
    bruised.do("end")
    downtime.rest(campaign=bruised.encounter.campaign)
    bruised.do("reopen")
    bruised.do("end")
    assert amber() == RESTED


def test_leaving_and_rejoining_does_not_bring_a_potion_back(bruised):
    source = bruised["Amber"].source
    bruised.do("remove", who="Amber")
    bruised.do("join", sheet=source)
    bruised.do("end")
    assert amber()[1] == 1
