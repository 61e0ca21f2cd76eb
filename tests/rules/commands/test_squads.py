import pytest

from tests.rules.talk import (
    RIFLE,
    deed,
    hit,
    hit_point_fight,
    in_both_systems,
    pony,
    raider,
    refused,
    warden_fight,
)

SQUAD = ["Raider 1", "Raider 2", "Raider 3"]


def camp(a_fight=warden_fight, **keys):
    return a_fight(pony("Amber"), pony("Brass"), *(raider(name, **keys) for name in SQUAD))


@pytest.mark.parametrize(("a_fight", "shots"), [(warden_fight, 7), (hit_point_fight, 2)])
def test_focused_fire_spends_each_whole_budget_on_one_target(a_fight, shots):
    play = camp(a_fight).do("order", who=SQUAD, target="Brass")
    assert [play.targets(name) for name in SQUAD] == [["Brass"] * shots] * 3


def test_spread_fire_goes_round_the_party():
    play = camp().do("order", who=SQUAD, fire="spread")
    assert [play.targets(name)[0] for name in SQUAD] == ["Amber", "Brass", "Amber"]


def test_an_order_brings_the_draws_and_reloads_that_it_needs():
    play = camp(weapon=RIFLE, drawn=None).do("order", who=SQUAD, using="Rifle")
    assert [it.kind for it in play["Raider 1"].queue] == ["draw", "attack", "attack", "reload"]


def test_an_order_that_one_cannot_follow_names_them_and_changes_nothing():
    play = camp().do("hurt", who="Raider 2", amount=100)
    with refused(r"Raider 2 is down and cannot act\. Nothing was changed"):
        play.do("order", who=SQUAD)


def test_repeating_a_round_drops_its_dice_and_finds_a_standing_target():
    play = camp().resolve(Amber=[hit("Raider 1")]).do("remove", who="Raider 1").do("repeat")
    assert play.state("Amber")["queue"] == [{"attack": "Raider 2", "with": "Pistol"}]


def test_filling_leaves_alone_those_who_have_declared_or_are_ready():
    play = camp().do("ready", who="Amber").do("queue", who="Raider 1", action=deed("move"))
    play.do("fill")
    assert [play[name].queued for name in ("Amber", "Brass", "Raider 1", "Raider 2")] == [
        0,
        7,
        1,
        7,
    ]


@in_both_systems
def test_someone_who_misses_the_round_follows_their_standing_order(a_fight):
    play = camp(a_fight).do("standing", who="Amber", order="cover").resolve()
    assert play.conditions("Amber") == ["In cover"]
