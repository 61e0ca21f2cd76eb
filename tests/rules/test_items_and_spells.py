import pytest

from tests.rules.talk import (
    hit,
    hit_point_fight,
    in_both_systems,
    pony,
    raider,
    refused,
    warden_fight,
)

SALVE = {"name": "Salve", "heals": "10+d6"}
MEND = {"name": "Mend", "heals": "20"}


@in_both_systems
def test_an_item_brings_a_friend_back_and_is_used_up(a_fight):
    play = a_fight(pony("Amber", items=[SALVE]), pony("Brass"), raider("Grape"))
    play.do("hurt", who="Brass", amount=100)
    play.resolve(Amber=[{"use": "Salve", "on": "Brass", "damage_dice": [4]}])
    assert (play["Brass"].hp, play["Brass"].out) == (14, "")
    with refused("no Salve left"):
        play.declare(Amber=[{"use": "Salve"}])


@in_both_systems
def test_an_item_is_kept_if_the_patient_is_dead(a_fight):
    play = a_fight(pony("Amber", items=[SALVE]), pony("Brass"), raider("Grape"))
    play.do("edit", who="Brass", status="dead").resolve(Amber=[{"use": "Salve", "on": "Brass"}])
    assert (play["Amber"].used, play["Brass"].out) == ({}, "dead")


@in_both_systems
def test_a_stealthbuck_hides_its_user_until_they_attack(a_fight):
    play = a_fight(pony("Amber", items=[{"name": "StealthBuck", "hides": True}]), raider("Grape"))
    assert play.declare(Amber=[{"use": "StealthBuck"}]).finish_round()["Amber"].hidden
    play.resolve(Amber=[hit("Grape")])
    assert (play["Amber"].hidden, play.conditions("Amber")) == (False, [])


@in_both_systems
def test_a_chem_adds_its_condition(a_fight):
    play = a_fight(pony("Amber", items=[{"name": "Dash", "condition": "Dash"}]), raider("Grape"))
    assert play.resolve(Amber=[{"use": "Dash"}])["Amber"].score("agility") == 7


@in_both_systems
def test_armour_adds_its_dt_while_worn(a_fight):
    play = a_fight(pony("Amber", dt=2, items=[{"name": "Barding", "dt": 6}]), raider("Grape"))
    assert play.declare(Amber=[{"use": "Barding"}]).finish_round()["Amber"].dt() == 8
    assert play.resolve(Amber=[{"use": "Barding"}])["Amber"].dt() == 2


@in_both_systems
def test_a_spell_attacks_with_no_draw(a_fight):
    play = a_fight(pony("Amber", spells=[{"name": "Bolt", "damage": "3INT"}]), raider("Grape"))
    play.resolve(Amber=[{"cast": "Bolt", "on": "Grape", "roll": 50, "hits": True}])
    assert (play["Grape"].hp, play["Amber"].drawn) == (85, "Pistol")


@pytest.mark.parametrize(
    ("a_fight", "die", "hp"),
    [
        (warden_fight, 42, 70),
        (warden_fight, 41, 50),
        (hit_point_fight, 55, 70),
        (hit_point_fight, 56, 50),
    ],
)
def test_a_healing_spell_is_rolled_on_the_magic_skill(a_fight, die, hp):
    play = a_fight(pony("Amber", magic=30, spells=[MEND]), raider("Grape"))
    play.do("hurt", who="Amber", amount=50).resolve(Amber=[{"cast": "Mend", "roll": die}])
    assert play["Amber"].hp == hp


def test_an_item_and_a_spell_of_one_name_have_their_own_dice():
    amber = pony("Amber", items=[MEND], spells=[MEND | {"heals": "d8"}], vitals={"hp_lost": 50})
    play = warden_fight(amber, raider("Grape"))
    assert play.resolve(Amber=[{"cast": "Mend", "roll": 90, "damage_dice": [8]}])["Amber"].hp == 58
