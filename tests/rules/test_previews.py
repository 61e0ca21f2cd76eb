import pytest

from tests.rules.talk import (
    hit_point_fight,
    percentile_fight,
    pony,
    raider,
    shoot,
    warden_fight,
)
from wasteland.rules.actions import Action


def aimed(play, **keys):
    return Action("attack", "Pistol", play["Grape"].id, **keys)


@pytest.mark.parametrize("a_fight", [warden_fight, hit_point_fight])
def test_a_preview_agrees_with_all_hundred_faces_of_the_die(a_fight):
    play = a_fight(pony("Amber", guns=38), raider("Grape", dt=8))
    if a_fight is warden_fight:
        play.do("options", options={"criticals": "auto"})
    before = play.fight
    means = play.system.means(before, play["Amber"], "Pistol")
    preview = play.system.preview(before, play["Amber"], aimed(play), means, play["Grape"])
    dealt = []
    for die in range(1, 101):
        play.fight = before
        dealt.append(100 - play.resolve(Amber=[shoot("Grape", die)])["Grape"].hp)
    assert preview.chance == sum(map(bool, dealt))
    assert preview.expected == pytest.approx(sum(dealt) / 100)


def test_the_desk_shows_each_locations_target_number():
    play = percentile_fight(pony("Amber", guns=50, agility=6), raider("Grape", race="unicorn"))
    desk = play.system.desk(play.fight, play["Amber"], aimed(play), knows_target=True)
    numbers = {spot.name: spot.number for spot in desk.shot.spots}
    assert [numbers[at] for at in ("torso", "left foreleg", "head", "horn")] == [
        "80",
        "60",
        "40",
        "20",
    ]


@pytest.mark.parametrize(
    ("a_fight", "label", "value"),
    [(warden_fight, "Action points", "8"), (percentile_fight, "Initiative", "d100 ± 15")],
)
def test_a_sheet_shows_its_derived_numbers(a_fight, label, value):
    play = a_fight(pony("Amber", agility=6), raider("Grape"))
    assert {it.label: it.value for it in play.system.derived(play.fight, play["Amber"])}[
        label
    ] == value
