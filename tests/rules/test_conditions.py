import pytest

from tests.rules.talk import (
    PISTOL,
    deed,
    hit,
    in_both_systems,
    percentile_fight,
    pony,
    raider,
    refused,
    warden_fight,
)


@in_both_systems
def test_a_condition_of_two_rounds_ends_as_the_second_ends(a_fight):
    play = a_fight(pony("Amber"), raider("Grape"))
    play.do("condition", who="Grape", name="Dazed", rounds=2)
    assert play.finish_round().conditions("Grape") == ["Dazed"]
    assert play.finish_round().conditions("Grape") == []


@in_both_systems
def test_hurt_lands_before_a_condition_ends_and_ignores_dt(a_fight):
    play = a_fight(pony("Amber"), raider("Grape", dt=50))
    play.do("condition", who="Grape", name="Acid", hurts=7, until_start_of="Grape").resolve()
    assert (play["Grape"].hp, play.conditions("Grape")) == (93, [])


@in_both_systems
def test_conditions_stack_but_no_score_falls_below_one_and_no_maximum_moves(a_fight):
    play = a_fight(pony("Amber", hp=None), raider("Grape"))
    for _ in range(2):
        play.do("condition", who="Amber", name="Sick", changes={"endurance": -3, "luck": -1})
    amber = play["Amber"]
    assert (amber.score("endurance"), amber.score("luck"), amber.sheet.max_hp) == (1, 3, 200)


def test_a_condition_tied_to_someone_gone_ends_as_their_place_passes():
    play = percentile_fight(pony("Amber"), pony("Brass"), raider("Grape"), raider("Rust"))
    play.do("condition", who="Rust", name="Marked", until_end_of="Grape").do("remove", who="Grape")
    assert play.resolve().conditions("Rust") == ["Marked"]
    assert play.resolve().conditions("Rust") == []


@in_both_systems
def test_nobody_is_in_cover_twice_over(a_fight):
    play = a_fight(pony("Amber"), raider("Grape")).resolve(Amber=[deed("cover")] * 2)
    assert play.conditions("Amber") == ["In cover"]


@in_both_systems
def test_standing_up_ends_being_prone(a_fight):
    play = a_fight(pony("Amber"), raider("Grape"))
    play.do("condition", who="Amber", name="prone", ready=True)
    assert play.conditions("Amber") == ["Prone"]
    assert play.resolve(Amber=[deed("stand")]).conditions("Amber") == []


@in_both_systems
@pytest.mark.parametrize(("dt", "conditions"), [(0, ["Poisoned"]), (16, [])])
def test_a_sting_poisons_only_if_it_does_damage(a_fight, dt, conditions):
    sting = PISTOL | {"inflicts": "Poisoned"}
    play = a_fight(raider("Scorpion", weapon=sting), pony("Amber", dt=dt))
    assert play.resolve(Scorpion=[hit("Amber")]).conditions("Amber") == conditions


@in_both_systems
def test_the_gm_can_end_a_condition_by_name(a_fight):
    play = a_fight(pony("Amber"), raider("Grape")).do("condition", who="Grape", name="Cursed")
    assert play.do("cure", who="Grape", name="cursed").conditions("Grape") == []


def test_a_condition_ends_in_one_way():
    play = warden_fight(pony("Amber"), raider("Grape"))
    with refused("ends in one way"):
        play.do("condition", who="Grape", name="Dazed", rounds=1, until_end_of="Amber")
