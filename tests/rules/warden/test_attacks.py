import pytest

from tests.rules.talk import (
    deed,
    hit,
    pony,
    raider,
    refused,
    shoot,
    warden_fight,
)


def test_armour_takes_its_threshold_off_a_hit():
    play = warden_fight(pony("Concrete", guns=38, luck=7), raider("Grapeshot", dt=8, hp=40))
    play.resolve(Concrete=[shoot("Grapeshot", die=72)])
    assert play["Grapeshot"].hp == 32
    assert "72 + 10 = 82, hit. 16 − 8 DT = 8" in play.log()


@pytest.mark.parametrize(("die", "modifier", "hp"), [(49, 0, 84), (48, 0, 100), (48, 1, 84)])
def test_the_bonus_is_at_least_one_and_a_total_of_fifty_hits(die, modifier, hp):
    play = warden_fight(pony("Amber", luck=1), raider("Grape"))
    assert play.resolve(Amber=[shoot("Grape", die, modifier=modifier)])["Grape"].hp == hp


@pytest.mark.parametrize(("agility", "level", "points"), [(1, 1, 5), (7, 9, 8), (7, 19, 9)])
def test_each_part_of_the_action_points_rounds_down(agility, level, points):
    play = warden_fight(pony("Amber", agility=agility, level=level), raider("Grape"))
    assert play.state("Amber")["budget"] == points


@pytest.mark.parametrize(
    ("means", "dt_against_all", "damage"),
    [("unarmed", False, 20), ("magic", False, 29), ("unarmed", True, 12), ("magic", True, 21)],
)
def test_hooves_and_magic_meet_dt_only_by_option(means, dt_against_all, damage):
    amber = pony("Amber", strength=6, intelligence=7, natural_damage=3)
    play = warden_fight(amber, raider("Grape", dt=8), dt_against_all=dt_against_all)
    assert play.resolve(Amber=[hit("Grape", with_=means)])["Grape"].hp == 100 - damage


def test_of_dt_by_location_the_torsos_counts():
    play = warden_fight(pony("Amber"), raider("Grape", dt={"head": 1, "torso": 6}))
    assert play.resolve(Amber=[hit("Grape")])["Grape"].hp == 90


def test_cover_lasts_until_the_end_of_the_next_round():
    play = warden_fight(pony("Amber"), raider("Grape")).resolve(Grape=[deed("cover")])
    assert play.resolve(Amber=[shoot("Grape", 67)])["Grape"].hp == 100
    assert play.resolve(Amber=[shoot("Grape", 67)])["Grape"].hp == 84


def test_someone_downed_earlier_in_the_round_loses_their_queue():
    play = warden_fight(pony("Amber"), raider("Grape", hp=1), raider("Rust"))
    assert play.resolve(Amber=[hit("Grape")], Grape=[hit("Amber")])["Amber"].hp == 100


def test_there_are_no_called_shots():
    with refused("no use for “at”"):
        warden_fight(pony("Amber"), raider("Grape")).declare(Amber=[shoot("Grape", at="head")])
