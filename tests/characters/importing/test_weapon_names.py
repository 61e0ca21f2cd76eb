"""The lines are model-written and model-labelled."""

import pytest

from characters.importing.read import read_text
from characters.importing.weapons import described
from tests.characters.samples import SHEET


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Rifle with a scope (30 dmg, 3 AP)", ["Rifle"]),
        ("Rope / Spanner (3 dmg)", ["Spanner"]),
        ("Pistol (18 dmg), rope, lantern, knife (8 dmg)", ["Pistol", "knife"]),
        ("Shotgun, 20 dmg, at close range, 30 dmg", ["Shotgun"]),
        ("Swings a stop sign for 14 damage", ["stop sign"]),
        ("(2 AP) Jab 5 dmg, (3 AP) Kick 9 dmg", ["Jab", "Kick"]),
    ],
)
def test_a_name_leaves_out_its_neighbours(line, names):
    assert [each["name"] for each in described(line, listed=True)] == names


@pytest.mark.parametrize(
    "name",
    [
        "Eye of the Storm",
        "Have a Nice Day",
        "Spike on a stick",
        "Mr. Pointy",
        "Hammer and Sickle",
        "Hunting rifle, scoped, silenced",
        "knife, rusty",
        "Twin guns",
        "Magic 8 ball",
    ],
)
def test_a_name_that_looks_like_more_is_kept_whole(name):
    assert described(f"{name} (30 dmg)", listed=True) == [{"name": name, "damage": "30"}]


def test_a_doubtful_name_is_listed_as_assumed():
    reading = read_text(SHEET + "Big old thing Grandma left behind (9 dmg, 2 AP)")
    assert "“Big old thing Grandma left behind” is read as one name" in " ".join(reading.assumed)
