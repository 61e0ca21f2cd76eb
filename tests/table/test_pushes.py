"""Much of a push is remembered from the last. It must still be what a cold server would send."""

from unittest.mock import patch

import pytest
from django.urls import reverse

from encounters.table import phone, stage
from encounters.table.pushes import Pushes
from tests.encounters.clicks import Board
from tests.factories import SeatFactory, UserFactory
from wasteland.live.audience import Audience
from wasteland.memo import Memo

from .taps import Player, fight_of


def pushed(pushes, audiences, shown=None):
    """What each screen holds after a push."""
    urgent, rest = pushes.render(audiences)
    later, shown = rest() if rest else {}, shown or {}
    return {
        each: fragments and shown.get(each, {}) | fragments | later.get(each, {})
        for each, fragments in urgent.items()
    }


@pytest.fixture
def audiences(amber):
    campaign = amber.campaign
    return {
        Audience(campaign.pk, "player", amber.seat.pk, amber.seat.token),
        Audience(campaign.pk, "table", token=campaign.spectator_token),
    }


def test_what_is_remembered_is_never_stale(as_gm, encounter, amber, audiences, monkeypatch):
    brass, board = Player(encounter.campaign, "Brass"), Board(as_gm, encounter)
    me, foe = (fight_of(encounter)[name].id for name in ("Amber", "Raider 2"))
    warm, remembered = Pushes(encounter.campaign_id), {}
    for change in (
        lambda: brass.do("attack", target=foe),
        lambda: amber.do("attack", target=foe),
        lambda: amber.do("ready", ready="true"),
        lambda: amber.do("standing", order="cover"),
        lambda: board.do("harm", who=me, amount=9),
        lambda: board.do("hide", who=foe, hidden="true"),
        lambda: board.do("note", text="The bridge is mined."),
        lambda: board.do("resolve"),
        board.undo,
    ):
        change()
        remembered = pushed(warm, audiences, remembered)
        with monkeypatch.context() as cold:
            for module, memo in ((phone, "_turns"), (phone, "_sheets"), (stage, "_sights")):
                cold.setattr(module, memo, Memo(1))
            assert remembered == pushed(Pushes(encounter.campaign_id), audiences)


def test_while_only_play_goes_on_a_push_reads_just_the_fight(
    encounter, amber, audiences, django_assert_num_queries
):
    pushes = Pushes(encounter.campaign_id)
    pushed(pushes, audiences)
    amber.do("ready", ready="true")
    with django_assert_num_queries(1):
        pushed(pushes, audiences)


def test_a_shut_account_is_sent_no_more(admin_client, encounter):
    seat = SeatFactory(campaign=encounter.campaign, role="co-gm", user=UserFactory())
    watching = {Audience(encounter.campaign_id, "table", seat.pk, seat.token)}
    fields = {
        "username": seat.user.username,
        "date_joined_0": "2020-01-01",
        "date_joined_1": "0:00",
    }
    with patch("wasteland.accounts.admin.announce") as announce:
        admin_client.post(reverse("admin:accounts_user_change", args=[seat.user.pk]), fields)
    announce.assert_called_once_with(encounter.campaign_id)
    assert pushed(Pushes(encounter.campaign_id), watching) == dict.fromkeys(watching)


def test_a_round_past_counting_is_merely_empty(amber):
    assert "Nothing in the log" in amber.get(f"log/{2**63}/").text


def test_a_deadline_is_announced_as_more_than_play(as_gm, encounter):
    with patch("wasteland.campaigns.changes.announce") as announce:
        as_gm.post(f"{encounter.get_absolute_url()}deadline/", {"deadline": "2030-01-02T11:00"})
    announce.assert_any_call(encounter.campaign_id, play_only=False)
