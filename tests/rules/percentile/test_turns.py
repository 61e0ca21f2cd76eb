import pytest

from tests.rules.talk import (
    deed,
    hit,
    hit_point_fight,
    pony,
    raider,
    refused,
)


def three():
    return hit_point_fight(pony("Amber"), raider("Grape"), raider("Rust"))


def test_a_turn_is_two_actions_and_talk_is_free():
    play = three().declare(Amber=[deed("sprint"), {"talk": "Run!"}])
    with refused("has 2 actions, and this queue would cost 3"):
        play.do("queue", who="Amber", action=deed("move"))


def test_a_lone_combatant_sees_the_first_result_before_choosing_the_second():
    play = three().do("act", who="Amber", action=hit("Grape"))
    assert (play["Grape"].hp, play.up) == (84, ["Amber"])
    with refused("has 1 action"):
        play.declare(Amber=[deed("sprint")])


@pytest.mark.parametrize(("action", "spent"), [(deed("monologue"), 2), ({"talk": "monologue"}, 0)])
def test_a_monologue_alone_takes_the_whole_turn(action, spent):
    assert three().resolve(Amber=[action])["Amber"].spent == spent


def test_removing_whoever_is_up_passes_the_turn():
    assert three().resolve().do("remove", who="Grape").up == ["Rust"]


@pytest.mark.parametrize(
    ("die", "up"), [(5, ["Rust"]), (20, ["Rust"]), (25, ["Slag"]), (30, ["Rust", "Slag"])]
)
def test_a_newcomer_acts_this_round_only_if_their_place_is_still_to_come(die, up):
    assert three().resolve().do("join", combatant=raider("Slag"), die=die).resolve().up == up


def test_resolving_can_run_on_until_someone_has_no_queue():
    play = three().declare(Amber=[deed("move")], Grape=[deed("move")])
    assert play.do("resolve", pace="queued").up == ["Rust"]


def test_running_on_plays_through_a_standing_order():
    play = three().do("standing", who="Grape", order="cover").do("resolve", pace="queued")
    assert (play.conditions("Grape"), play.up) == (["In cover"], ["Rust"])


def test_standing_orders_finish_the_round_that_was_missed_and_start_no_other():
    play = three().do("standing", who=["Amber", "Grape", "Rust"], order="nothing")
    play.do("resolve", pace="queued")
    assert (play.fight.round, play.up) == (2, ["Amber"])
    assert play.log().count("follows a standing order") == 3


def test_someone_moved_in_the_order_gets_no_second_turn():
    play = three().resolve().do("move", who="Amber").resolve().resolve()
    assert (play.fight.round, play.up) == (2, ["Grape"])


def test_a_round_is_six_seconds():
    assert three().system.clock(11) == "1:06"
