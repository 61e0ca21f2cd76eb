import pytest

from tests.rules.talk import (
    PISTOL,
    deed,
    duel,
    hit,
    pony,
    raider,
    refused,
    shoot,
)

CANNON = PISTOL | {"damage": "50"}


def test_two_duellists_can_kill_each_other():
    play = duel(pony("Amber", weapon=CANNON), raider("Grape", weapon=CANNON))
    assert play.resolve(Amber=[hit("Grape")], Grape=[hit("Amber")]).fight.outcome == "both"


def test_the_gm_can_strike_an_action_as_interrupted():
    play = duel(pony("Amber", weapon=CANNON), raider("Grape", weapon=CANNON))
    play.declare(Amber=[hit("Grape")], Grape=[hit("Amber")]).do("strike", who="Grape", serial=1)
    assert play.resolve().fight.outcome == "victory"


def test_cover_taken_in_the_same_moment_is_too_late():
    play = duel(pony("Amber"), raider("Grape"))
    assert play.resolve(Amber=[deed("cover")], Grape=[shoot("Amber", 25)])["Amber"].wounds


def test_healing_lands_before_damage():
    amber = pony("Amber", hp=20, items=[{"name": "Salve", "heals": "50"}], vitals={"hp_lost": 10})
    play = duel(raider("Grape"), amber, harm="hit_points")
    assert play.resolve(Grape=[hit("Amber")], Amber=[{"use": "Salve"}])["Amber"].hp == 4


@pytest.mark.parametrize("way", [1, -1])
def test_a_chem_taken_in_the_same_moment_is_too_late_whoever_entered_first(way):
    cast = [
        pony("Amber", items=[{"name": "Buck", "condition": "Buck"}]),
        raider("Grape", weapon=CANNON),
    ]
    play = duel(*cast[::way]).resolve(Amber=[{"use": "Buck"}], Grape=[hit("Amber")])
    assert play["Amber"].out == "dead"


def test_nobody_in_a_group_sees_a_result_first():
    with refused("not up alone"):
        duel(pony("Amber"), raider("Grape")).do("act", who="Amber", action=hit("Grape"))
