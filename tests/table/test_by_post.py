"""A round that takes days, on a phone."""

from datetime import UTC, datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext

from encounters.table.phone import Phone
from encounters.table.scene import Company, Scene
from tests.forms import form_data

from .taps import Player, fight_of


def read(player, words):
    return player.tries("post", pasted=words, dialog="1")


def test_a_typed_post_is_shown_before_it_is_queued(encounter, amber):
    assert 'hx-get="do/post/"' in amber.get().text
    reading = read(amber, "I shoot Raider 2.")
    assert not fight_of(encounter)["Amber"].queue
    amber.do("post", **form_data(reading) | {"confirm": "1"})
    fight = fight_of(encounter)
    assert [fight.name_of(each.target) for each in fight["Amber"].queue] == ["Raider 2"]


def test_a_post_learns_nothing_of_someone_hidden(encounter, amber):
    sniper = fight_of(encounter)["Sniper"]
    page = read(amber, "I shoot the sniper.").text
    assert sniper.id not in page
    assert sniper.name not in page
    fields = form_data(read(amber, "I shoot Raider 2.")) | {"confirm": "1", "at-0": sniper.id}
    refused = amber.tries("post", **fields)
    assert refused.status_code == 422
    assert sniper.name not in refused.text
    assert not fight_of(encounter)["Amber"].queue


def test_an_empty_post_is_asked_for_again(amber):
    assert "Write what you do first." in read(amber, " ").text


def test_the_deadline_is_shown_with_what_happens_if_it_is_missed(encounter, amber):
    assert "Posts are due" not in amber.get().text
    encounter.rounds.create(number=1, deadline=datetime(2030, 1, 2, 11, tzinfo=UTC))
    page = amber.do("standing", order="cover").text
    assert 'datetime="2030-01-02T11:00:00+00:00"' in page
    assert "If you miss it: take cover." in page


def test_the_phones_of_one_push_share_one_look_at_the_deadline(encounter, amber):
    seats, scene = (
        [amber.seat, Player(encounter.campaign, "Brass").seat],
        Scene(Company(amber.campaign)),
    )
    with CaptureQueriesContext(connection) as queries:
        for seat in seats:
            Phone(scene, seat).urgent()
    assert sum("deadline" in each["sql"] for each in queries) == 1
