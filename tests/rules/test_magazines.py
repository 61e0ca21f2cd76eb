import pytest

from tests.rules.talk import (
    PISTOL,
    deed,
    hit,
    pony,
    raider,
    warden_fight,
)

SIX_SHOOTER = PISTOL | {"magazine": 6}


def with_rounds_fired(rounds, **weapon):
    armed = pony("Amber", weapon=SIX_SHOOTER | weapon, vitals={"fired": {"Pistol": rounds}})
    return warden_fight(armed, raider("Grape"))


def test_an_attack_with_an_empty_magazine_is_lost():
    play = with_rounds_fired(5).resolve(Amber=[hit("Grape")] * 2)
    assert play["Grape"].hp == 84
    assert "Pistol is empty" in play.log()


@pytest.mark.parametrize("reload", [{"reload": "Pistol"}, deed("reload")])
def test_a_reload_refills_the_magazine(reload):
    assert with_rounds_fired(6).resolve(Amber=[reload])["Amber"].fired == {"Pistol": 0}


def test_counted_spare_rounds_run_out():
    play = with_rounds_fired(6, spare=2).resolve(Amber=[{"reload": "Pistol"}] * 2)
    assert play["Amber"].fired == {"Pistol": 4}
    assert "no spare rounds" in play.log()


def test_holding_fire_spends_no_ammunition():
    play = with_rounds_fired(0).do("join", combatant=raider("Rust"))
    play.declare(Amber=[hit("Grape", else_="hold")]).do("remove", who="Grape").resolve()
    assert (play["Amber"].fired, play["Rust"].hp) == ({"Pistol": 0}, 100)
