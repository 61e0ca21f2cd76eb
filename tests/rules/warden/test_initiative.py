import pytest

from tests.rules.talk import (
    hit,
    pony,
    raider,
    unrolled,
    warden_fight,
)


def test_the_highest_die_plus_perception_goes_first():
    play = unrolled("warden", raider("Grape"), pony("Concrete", perception=6))
    play.do("initiative", dice={"Grape": 6, "Concrete": 6})
    assert (play.order, play["Concrete"].initiative) == ([["Concrete"], ["Grape"]], 12)


@pytest.mark.parametrize("choice", [["A", "B", "C"], ["C", "A", "B"], ["B", "C", "A"]])
def test_the_gm_may_settle_a_tie_and_players_are_not_told(choice):
    play = unrolled("warden", pony("A"), raider("B"), raider("C"))
    play.do("initiative", dice=dict.fromkeys("ABC", 5), ties=choice)
    assert play.order == [[name] for name in choice]
    assert "choice" not in play.log(gm=False)


def test_resolving_rolls_initiative_once_if_nobody_has():
    play = unrolled("warden", pony("Amber"), raider("Grape")).resolve(Amber=[hit("Grape")])
    order = play.order
    assert (play["Grape"].hp, len(order), play.resolve().order) == (84, 2, order)


def test_a_squad_may_share_one_die():
    play = unrolled("warden", pony("Amber"), raider("Raider 1"), raider("Raider 2"))
    assert play.do("initiative", dice={"Raider 2": 7}, squads=True)["Raider 1"].initiative == 12


def test_a_newcomer_takes_their_place_and_acts_at_once():
    play = warden_fight(pony("Amber"), raider("Grape"))
    play.do("join", combatant=raider("Rust", perception=9), die=10).resolve(Rust=[hit("Amber")])
    assert (play.order[0], play["Amber"].hp) == (["Rust"], 84)


def test_the_gm_may_step_through_a_round():
    play = warden_fight(pony("Amber"), raider("Grape"))
    play.declare(Amber=[hit("Grape")], Grape=[hit("Amber")]).do("resolve", pace="step")
    assert (play.up, play["Grape"].hp, play["Amber"].hp) == (["Grape"], 84, 100)
