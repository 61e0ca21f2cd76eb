import pytest

from tests.rules.talk import (
    deed,
    hit,
    percentile_fight,
    pony,
    raider,
    refused,
    shoot,
)

LEG = "left foreleg"
BATTERED = dict.fromkeys([LEG, "right foreleg", "left hind leg", "right hind leg"], 5)


def wounded(wounds, **amber):
    return percentile_fight(pony("Amber", vitals={"wounds": wounds}, **amber), raider("Grape"))


@pytest.mark.parametrize(
    ("sheet", "wounds"),
    [({}, 3), ({"level": 12}, 2), ({"level": 90}, 1), ({"damage_per_wound": 9}, 4)],
)
def test_wounds_are_damage_over_the_targets_rate(sheet, wounds):
    assert wounded({}, **sheet).do("hurt", who="Amber", amount=39)["Amber"].wounds == {
        "torso": wounds
    }


@pytest.mark.parametrize(
    ("damage", "wounds", "crippled"), [(19, 1, []), (20, 2, [LEG]), (90, 5, [LEG])]
)
def test_endurance_five_is_crippled_at_two_and_takes_no_more_than_five(damage, wounds, crippled):
    amber = wounded({}).do("hurt", who="Amber", amount=damage, at=LEG).state("Amber")
    assert (amber["wounds"], amber["crippled"], amber["out"]) == ({LEG: wounds}, crippled, False)


@pytest.mark.parametrize("at", ["head", "torso"])
def test_a_destroyed_head_or_torso_is_death(at):
    assert wounded({}).do("hurt", who="Amber", amount=50, at=at)["Amber"].out == "dead"


def test_a_mook_is_out_at_endurance_wounds_in_all():
    assert wounded({LEG: 4}, mook=True).do("hurt", who="Amber", amount=10)["Amber"].out == "down"


def test_losing_endurance_can_make_old_wounds_fatal():
    play = wounded({"torso": 4}).do(
        "condition", who="Amber", name="Sick", changes={"endurance": -1}
    )
    assert play["Amber"].out == "dead"


@pytest.mark.parametrize(("die", "out"), [(37, ""), (38, "unconscious")])
def test_at_four_times_endurance_each_action_needs_a_roll(die, out):
    assert wounded(BATTERED).resolve(Amber=[deed("move", awake=die)])["Amber"].out == out


@pytest.mark.parametrize(
    ("at", "means", "rung"),
    [
        ("head", "Pistol", "¾"),
        ("torso", "Pistol", "½"),
        ("torso", "magic", "1"),
        ("horn", "magic", "½"),
    ],
)
def test_a_crippled_attacker_steps_down_the_ladder(at, means, rung):
    play = wounded({at: 2}, race="unicorn").resolve(Amber=[shoot("Grape", 50, with_=means)])
    assert f"25 × {rung} =" in play.log()


@pytest.mark.parametrize(
    ("at", "action"),
    [(LEG, deed("sprint")), (LEG, hit("Grape", charge=True)), ("wings", deed("maneuver"))],
)
def test_a_crippled_limb_bars_what_needs_it(at, action):
    with refused("crippled"):
        wounded({at: 2}, race="pegasus").declare(Amber=[action])


def test_the_gm_heals_wounds_from_the_worst_location_first():
    play = wounded({"head": 1, LEG: 4}).do("heal", who="Amber", amount=3)
    assert play["Amber"].wounds == {"head": 1, LEG: 1}


@pytest.mark.parametrize(
    ("rank", "dice", "left"), [(0, [], 19), (1, [4], 16), (50, [8], 10), (100, [12], 4)]
)
def test_a_potion_is_as_strong_as_its_users_medicine(rank, dice, left):
    play = wounded(BATTERED, medicine=rank, items=[{"name": "Potion", "potion": True}])
    play.resolve(Amber=[{"use": "Potion", "damage_dice": dice, "awake": 1}])
    assert sum(play["Amber"].wounds.values()) == left
