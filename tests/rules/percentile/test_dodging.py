import pytest

from tests.rules.talk import (
    deed,
    hit_point_fight,
    pony,
    raider,
    refused,
    shoot,
)


def after_a_dodge(die):
    play = hit_point_fight(pony("Amber", guns=55), raider("Grape", agility=6))
    return play.do("dodge", who="Grape", roll=die)


@pytest.mark.parametrize(
    ("die", "start"), [(6, "1/10"), (30, "½"), (31, "¾"), (60, "1"), (90, "1")]
)
def test_attacks_start_at_the_hardest_step_reached_and_never_easier_than_plain(die, start):
    assert f"80 × {start} =" in after_a_dodge(die).resolve(Amber=[shoot("Grape", 50)]).log()


def test_a_dodge_out_of_turn_spends_one_of_the_rounds_actions():
    with refused("has 1 action"):
        after_a_dodge(30).declare(Grape=[deed("sprint")])


def test_a_dodge_ends_when_the_dodger_acts_or_the_round_ends():
    assert (
        after_a_dodge(30).resolve().do("act", who="Grape", action=deed("move"))["Grape"].dodge
        is None
    )
    assert after_a_dodge(30).finish_round()["Grape"].dodge is None


def test_only_an_action_left_unspent_may_dodge_after_ones_turn():
    play = hit_point_fight(pony("Amber"), raider("Grape")).resolve(Amber=[deed("move")])
    assert play.do("dodge", who="Amber", roll=1)["Amber"].dodge
    with refused("A dodge takes an action"):
        play.do("dodge", who="Amber")
