import pytest

from tests.rules.talk import (
    GRENADE,
    PISTOL,
    deed,
    hit,
    hit_point_fight,
    percentile_fight,
    pony,
    raider,
    refused,
    shoot,
)


def marksmare(weapon=PISTOL | {"range": 50}, **grape):
    return hit_point_fight(
        pony("Amber", guns=50, agility=6, weapon=weapon), raider("Grape", **grape)
    )


@pytest.mark.parametrize(
    ("aim", "number"),
    [
        ({}, 80),
        ({"cover": 25}, 55),
        ({"range": 50}, 80),
        ({"range": 100}, 60),
        ({"range": 120}, 40),
        ({"at": "Head"}, 40),
        ({"at": "head", "steps": -2}, 80),
        ({"steps": 4}, 8),
        ({"steps": 5, "modifier": 50}, 5),
        ({"steps": -9}, 95),
    ],
)
def test_the_highest_die_that_hits(aim, number):
    assert marksmare().resolve(Amber=[shoot("Grape", number, **aim)])["Grape"].hp < 100
    assert marksmare().resolve(Amber=[shoot("Grape", number + 1, **aim)])["Grape"].hp == 100


def test_ninety_six_is_flagged_as_a_critical_failure():
    assert "Die 96, critical failure" in marksmare().resolve(Amber=[shoot("Grape", 96)]).log()


def test_a_critical_and_the_head_multiply_once_before_the_heads_dt():
    play = marksmare(PISTOL | {"critical": 3}, dt={"head": 4, "torso": 50})
    assert play.resolve(Amber=[shoot("Grape", 5, at="head")])["Grape"].hp == 100 - (94 - 4)


def test_a_sneak_attack_that_hits_is_at_least_doubled():
    play = marksmare(PISTOL | {"critical": 1}).resolve(Amber=[shoot("Grape", 70, sneak=True)])
    assert play["Grape"].hp == 100 - 42


def test_an_area_attack_starts_at_three_quarters_and_has_no_criticals():
    play = marksmare(GRENADE).resolve(Amber=[shoot("Grape", 1, damage_dice=[5])])
    assert play["Grape"].hp == 75
    assert "25 × ¾ = 18" in play.log()


@pytest.mark.parametrize(
    ("skill", "damage", "dealt"),
    [
        ("energy weapons", "16", 16 + 5 - 3),
        ("melee", "10", 20),
        ("melee", "STR+10", 20),
        ("explosives", "16", 8),
    ],
)
def test_each_kind_of_weapon_has_its_bonus(skill, damage, dealt):
    weapon = {"name": "It", "skill": skill, "damage": damage}
    amber = pony("Amber", weapon=weapon, strength=6, skills={skill: 50})
    play = hit_point_fight(amber, raider("Grape", dt=8)).resolve(Amber=[hit("Grape")])
    assert play["Grape"].hp == 100 - dealt


def test_cover_lasts_until_its_taker_moves():
    play = marksmare().resolve().resolve(Grape=[deed("cover")])
    assert play.resolve(Amber=[shoot("Grape", 56)])["Grape"].hp == 100
    assert play.resolve(Grape=[deed("move")]).conditions("Grape") == []


def test_an_earth_pony_has_no_wings_to_aim_at():
    with refused("Grape has no wings"):
        marksmare().declare(Amber=[shoot("Grape", at="wings")])


def test_a_stat_blocks_own_location_can_be_aimed_at_however_it_is_spelt():
    play = percentile_fight(pony("Amber"), raider("Scorpion", locations=["torso", "Left Claw"]))
    assert play.resolve(Amber=[hit("Scorpion", at="left claw")])["Scorpion"].wounds == {
        "Left Claw": 1
    }


def test_a_redirected_shot_at_a_missing_part_goes_to_the_torso():
    play = percentile_fight(pony("Amber"), raider("Gale", race="pegasus"), raider("Rust"))
    play.declare(Amber=[hit("Gale", at="wings")]).do("remove", who="Gale").resolve()
    assert play["Rust"].wounds == {"torso": 1}
