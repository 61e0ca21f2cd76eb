import pytest

from tests.rules.talk import (
    PISTOL,
    RIFLE,
    deed,
    hit,
    in_both_systems,
    pony,
    raider,
    refused,
    shoot,
    warden_fight,
)


@in_both_systems
def test_attacking_with_another_weapon_queues_its_draw(a_fight):
    play = a_fight(pony("Amber", weapons=[PISTOL, RIFLE]), raider("Grape"))
    play.declare(Amber=[shoot("Grape", with_="rifle")])
    assert play.state("Amber")["queue"] == [{"draw": "Rifle"}, {"attack": "Grape", "with": "Rifle"}]


@in_both_systems
def test_empty_hooves_attack_unarmed(a_fight):
    play = a_fight(pony("Amber", drawn=None), raider("Grape")).declare(Amber=[shoot("Grape")])
    assert play.state("Amber")["queue"] == [{"attack": "Grape", "with": "unarmed"}]


def test_a_queue_over_the_budget_is_refused_whole():
    play = warden_fight(pony("Amber"), raider("Grape")).declare(Amber=[deed("move")])
    with refused("Amber has 7 AP, and this queue would cost 8"):
        play.declare(Amber=[shoot("Grape")] * 8)
    assert play["Amber"].queued == 1


def test_a_later_cut_in_the_budget_does_not_cut_the_queue():
    play = warden_fight(pony("Amber"), raider("Grape", hp=200)).declare(Amber=[hit("Grape")] * 7)
    play.do("condition", who="Amber", name="Stunned", ready=True).resolve()
    assert play["Grape"].hp == 200 - 7 * 16


def test_a_draw_leaves_the_queue_with_its_attack():
    play = warden_fight(pony("Amber", drawn=None), raider("Grape"))
    play.declare(Amber=[shoot("Grape", with_="Pistol")]).do("unqueue", who="Amber", serial=1)
    assert play["Amber"].queue == ()


def test_reordering_moves_an_action_one_place():
    play = warden_fight(pony("Amber"), raider("Grape")).declare(Amber=[deed("move"), hit("Grape")])
    play.do("reorder", who="Amber", serial=2, way="up")
    assert [action.kind for action in play["Amber"].queue] == ["attack", "other"]


def test_the_gm_can_type_the_die_of_a_queued_attack():
    play = warden_fight(pony("Amber"), raider("Grape")).declare(Amber=[shoot("Grape", 1)])
    assert play.do("amend", who="Amber", serial=1, roll=60).resolve()["Grape"].hp == 84


@in_both_systems
def test_an_action_is_known_by_its_label_too(a_fight):
    play = a_fight(pony("Amber"), raider("Grape")).resolve(Amber=[deed("Take cover")])
    assert play.conditions("Amber") == ["In cover"]


@in_both_systems
@pytest.mark.parametrize(
    ("action", "why"),
    [
        (shoot("Nobody"), "Nobody called “Nobody”"),
        (shoot("Amber"), "cannot attack themselves"),
        (shoot("Grape", 101), "1 to 100, not 101"),
        (shoot("Grape", with_="Lance"), "no weapon called “Lance”"),
        (shoot("Grape", damage_dice=[3]), "rolls no dice"),
        (shoot("Grape", with_="Rifle", damage_dice=[11]), "1 to 10, not 11"),
        (deed("juggle"), "needs a cost"),
        (deed("juggle", cost=-1), "from 0 to 100"),
        ({"talk": "a\x00b"}, "cannot be stored"),
    ],
)
def test_an_impossible_action_is_refused_when_declared(a_fight, action, why):
    play = a_fight(pony("Amber", weapons=[PISTOL, RIFLE]), raider("Grape"))
    with refused(why):
        play.declare(Amber=[action])
