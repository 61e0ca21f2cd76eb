import pytest

from encounters.play.undo import undo
from tests.factories import CharacterFactory, encounter_from

from .taps import HTMX, Player, fight_of, refusal_in, skirmish


def test_a_player_queues_picks_a_fallback_and_marks_ready(encounter, amber):
    amber.do("attack", target="Raider 1")
    amber.do("fallback", fallback="Raider 2")
    amber.do("ready", ready="true")
    fight = fight_of(encounter)
    (shot,) = fight["Amber"].queue
    assert (shot.target, shot.fallback) == (fight["Raider 1"].id, fight["Raider 2"].id)
    assert fight["Amber"].ready


def test_the_phone_says_it_is_their_turn_until_they_are_ready(amber):
    assert "Your turn" in amber.get().text
    assert "Your turn" not in amber.do("ready", ready="true").text


def test_the_phone_says_when_their_other_character_is_up(encounter):
    assert "Play Amber: their turn" in Player(encounter.campaign, "Amber", "Brass").get().text


def test_like_actions_share_a_row(amber):
    amber.do("attack", target="Raider 1")
    assert "<b>Pistol ×2</b>" in amber.do("attack", target="Raider 1").text


def test_an_item_in_a_fight_is_queued_and_the_button_says_so(amber):
    assert "Queue it" in amber.get("do/gear/").text


def test_a_tap_that_is_sent_twice_counts_once(encounter, amber):
    for _ in range(2):
        amber.do("attack", target="Raider 1", request="once")
    assert len(fight_of(encounter)["Amber"].queue) == 1


def test_the_gms_undo_keeps_what_a_player_has_since_declared(encounter, amber, as_gm):
    before = fight_of(encounter)["Amber"]
    misclick = {"who": before.id, "name": "Dazzled"}
    as_gm.post(f"{encounter.get_absolute_url()}do/condition/", misclick, headers=HTMX)
    assert fight_of(encounter)["Amber"].conditions
    amber.do("attack", target="Raider 1")
    amber.do("ready", ready="true")
    after = undo(encounter=encounter)["Amber"]
    assert (after.conditions, len(after.queue), after.ready) == ((), 1, True)


def test_a_player_shifts_their_initiative_and_spends_a_luck_card(gm):
    file = skirmish("percentile")
    file["steps"][0]["announce"] = False
    encounter = encounter_from(file, gm=gm)
    amber = Player(encounter.campaign, "Amber")
    amber.do("luck")
    amber.do("shift", by="-3")
    assert amber.tries("shift", by="99").status_code == 422
    mine = fight_of(encounter)["Amber"]
    assert (mine.luck_spent, mine.shift) == (1, -3)


@pytest.mark.parametrize("rules", ["percentile"])
def test_a_player_dodges_and_plans_ahead_of_their_turn(encounter):
    brass = Player(encounter.campaign, "Brass")
    brass.do("dodge")
    assert "Your turn" not in brass.do("attack", target="Raider 1").text
    mine = fight_of(encounter)["Brass"]
    assert (mine.spent, len(mine.queue)) == (1, 1)


def test_between_fights_a_player_can_only_roll(campaign):
    player = Player(campaign, CharacterFactory(campaign=campaign, name="Amber").name)
    player.do("check", expression="2d6")
    assert "Amber rolls 2d6" in player.get().text
    assert refusal_in(player.tries("ready", ready="true")) == "You are not in a fight."
