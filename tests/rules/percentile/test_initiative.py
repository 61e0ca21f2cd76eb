import pytest

from tests.rules.talk import (
    percentile_fight,
    pony,
    raider,
    refused,
    unrolled,
)

DICE = {"Amber": 47, "Grape": 40}


def waiting(**amber):
    return unrolled("percentile", pony("Amber", **{"agility": 6} | amber), raider("Grape"))


def test_the_lowest_goes_first_after_shifting():
    play = waiting().do("initiative", dice=DICE, shift={"Amber": -15})
    assert play.order == [["Amber"], ["Grape"]]
    assert "47 − 15 = 32" in play.log()


@pytest.mark.parametrize(("change", "reach"), [(0, 15), (-1, 10), (-4, 0), (1, 17)])
def test_a_penalty_takes_five_off_reach_and_a_bonus_counts_as_agility(change, reach):
    play = waiting().do("condition", who="Amber", name="Chem", changes={"agility": change})
    with refused(f"reach is {reach},"):
        play.do("initiative", dice=DICE, shift={"Amber": reach + 1})


def test_each_may_see_their_die_before_shifting_it():
    play = waiting().do("initiative", dice=DICE, announce=False)
    assert play.do("shift", who="Amber", by="latest").do("initiative")["Amber"].initiative == 62


def test_perks_can_move_the_result_below_one():
    play = waiting(quick_witted=True, initiative_modifier=-2).do("initiative", dice={"Amber": 3})
    assert play["Amber"].initiative == -9


def test_luck_cards_buy_new_dice_until_they_run_out():
    play = waiting(luck=3).do("initiative", dice=DICE, announce=False)
    for die in (90, 80, 70, 60):
        play.do("luck", who="Amber", die=die)
    assert play["Amber"].die == 60
    for who in DICE:
        with refused("no luck card left"):
            play.do("luck", who=who)


@pytest.mark.parametrize(
    ("ties", "order"),
    [
        ("agility", [["B"], ["A", "C"], ["D"]]),
        ("simultaneous", [["A", "B", "C"], ["D"]]),
        ("tens", [["A", "B", "C", "D"]]),
    ],
)
def test_the_three_ways_with_a_tie(ties, order):
    cast = pony("A"), pony("B", agility=8), raider("C"), raider("D")
    play = unrolled("percentile", *cast, ties=ties)
    assert play.do("initiative", dice={"A": 31, "B": 31, "C": 31, "D": 39}).order == order


@pytest.mark.parametrize(
    ("option", "phase", "die"),
    [("once", "actions", 10), ("reshift", "initiative", 10), ("reroll", "initiative", None)],
)
def test_what_a_new_round_keeps_of_initiative(option, phase, die):
    play = percentile_fight(pony("Amber"), raider("Grape"), initiative=option).finish_round()
    assert (play.fight.waiting, play["Amber"].die) == (phase, die)
