import pytest

from tests.rules.talk import (
    deed,
    in_both_systems,
    percentile_fight,
    pony,
    raider,
    refused,
    warden_fight,
)


@pytest.mark.parametrize(
    ("a_fight", "keys", "line"),
    [
        (warden_fight, {"skill": "sneak"}, "40 + 8 = 48."),
        (warden_fight, {"skill": "Agility"}, "40 + 14 = 54."),
        (percentile_fight, {"skill": "sneak"}, "60 × 1 = 60. Die 40, success"),
        (percentile_fight, {"skill": "agility", "steps": 2}, "60 × ½ = 30. Die 40, failure"),
    ],
)
def test_a_check_is_rolled_like_an_attack(a_fight, keys, line):
    play = a_fight(pony("Amber", sneak=30, agility=6), raider("Grape"))
    assert line in play.do("check", who="Amber", roll=40, **keys).log()


@pytest.mark.parametrize(("skills", "number"), [({"Piloting": "perception"}, 50), ({}, 20)])
def test_a_campaigns_own_skill_has_its_attribute_or_else_luck(skills, number):
    amber = pony("Amber", perception=8, luck=2, skills={"piloting": 10})
    play = percentile_fight(amber, raider("Grape"), skills=skills)
    assert f"{number} × 1" in play.do("check", who="Amber", skill="piloting").log()


@in_both_systems
def test_an_unknown_skill_is_refused(a_fight):
    with refused("neither a skill nor an attribute"):
        a_fight(pony("Amber"), raider("Grape")).do("check", who="Amber", skill="juggling")


def test_hiding_is_a_sneak_check():
    play = percentile_fight(pony("Amber"), raider("Grape"))
    play.resolve(Amber=[deed("hide", roll=25)]).resolve(Grape=[deed("hide", roll=26)])
    assert (play["Amber"].hidden, play["Grape"].hidden) == (True, False)


def test_any_expression_can_be_rolled_in_secret():
    play = warden_fight(pony("Amber"), raider("Grape"))
    play.do("roll", expression="2d6-STR", who="Amber", dice=[1, 2], secret=True)
    assert "3 [1, 2] − 5 [STR] = −2" in play.log()
    assert "2d6" not in play.log(gm=False)
