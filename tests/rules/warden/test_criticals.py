import pytest

from tests.rules.talk import (
    PISTOL,
    hit,
    pony,
    raider,
    refused,
    shoot,
    warden_fight,
)


def at_a_critical():
    play = warden_fight(pony("Amber"), raider("Grape", dt=8))
    return play.resolve(Amber=[shoot("Grape", 96)], Grape=[hit("Amber")])


def test_a_critical_stops_the_round_there():
    play = at_a_critical()
    assert (play.fight.waiting, play["Grape"].hp, play["Amber"].hp) == ("critical", 100, 100)
    with refused("waiting for the GM"):
        play.declare(Grape=[])


@pytest.mark.parametrize(
    ("ruling", "hp"), [({"multiplier": 2.3}, 72), ({"damage": 50}, 58), ({}, 76)]
)
def test_the_ruling_comes_before_dt_and_the_round_goes_on(ruling, hp):
    play = at_a_critical().do("critical", **ruling)
    assert (play["Grape"].hp, play["Amber"].hp, play.fight.round) == (hp, 84, 2)


@pytest.mark.parametrize(("criticals", "hp"), [("auto", 52), ("party", 52), ("off", 84)])
def test_an_enemys_critical_need_not_wait(criticals, hp):
    grape = raider("Grape", weapon=PISTOL | {"critical": 3})
    play = warden_fight(pony("Amber"), grape, criticals=criticals)
    assert play.resolve(Grape=[shoot("Amber", 100)])["Amber"].hp == hp


def test_a_high_die_that_misses_is_no_critical():
    play = warden_fight(pony("Amber"), raider("Grape"))
    assert play.resolve(Amber=[shoot("Grape", 99, modifier=-60)]).fight.round == 2


def test_there_is_no_ruling_without_a_critical():
    with refused("No critical hit is waiting"):
        warden_fight(pony("Amber"), raider("Grape")).do("critical", multiplier=2)
