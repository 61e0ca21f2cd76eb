import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.talk import (
    PISTOL,
    a_file,
    percentile_fight,
    pony,
    raider,
    refused,
    shoot,
    warden_fight,
)
from wasteland.rules import codec
from wasteland.rules.commands import SHARED
from wasteland.rules.encounter_file import reader
from wasteland.rules.refusal import Refused

TIED = {"name": "Marked", "until_end_of": "Amber"}


def one(**keys):
    return a_file(combatants=[pony("Amber", **keys)])


def step(do, **keys):
    return a_file(steps=[{"do": do, **keys}])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ([], "expected an object"),
        (a_file(format=2), "reads format 1, not 2"),
        (a_file("chess"), "rules: “chess” is not one of warden, percentile"),
        (a_file(colour="red"), "unknown key “colour”"),
        (a_file(options={"ties": "tens"}), "options: unknown key “ties”"),
        (a_file(combatants=[pony("A"), raider("a")]), "combatants[1].name: two combatants"),
        (one(agility=31), "combatants[0].special.agility: expected a whole number of at most 30"),
        (one(drawn="Lance"), "no weapon called “Lance”"),
        (one(dt={"tail": 1}), "“tail”, which is not a hit location"),
        (one(race="\ud800"), "combatants[0].race"),
        (a_file(**{"\ud800": 1}), "not valid Unicode"),
        (one(weapon=PISTOL | {"damage": "lots"}), "combatants[0].weapons[0]: “lots”"),
        (one(weapon=PISTOL | {"inflicts": TIED}), "cannot wait for someone’s turn"),
        (one(items=[{"name": "Flare", "condition": TIED}]), "cannot wait for someone’s turn"),
        (step("dance"), "steps[0].do: “dance” is not one of"),
        (step("undo", times=2), "steps[0]: unknown key “times”"),
        (step("hurt", who="Amber"), "the key “amount” is missing"),
        (step("declare", who="A", actions=[shoot("B", wiht=1)]), "actions[0]: unknown key “wiht”"),
        (step("declare", who="A", actions=[shoot("B", "72")]), "steps[0].actions[0].roll"),
        (step("condition", who="A", name="Sleepy", ready=True), "“Sleepy” is not one of"),
    ],
)
def test_an_error_names_the_key_and_where_it_stands(data, why):
    with refused(re.escape(why)):
        reader.read(data)


def test_a_step_of_the_other_system_is_refused():
    with refused("has no “dodge” step"):
        warden_fight(pony("Amber"), raider("Grape")).do("dodge", who="Amber")


ODD = st.sampled_from(
    [
        None,
        True,
        0,
        1,
        -1,
        10**400,
        1.5,
        float("nan"),
        "",
        "Grape",
        "Pistol",
        "d6",
        "\ud800",
        [],
        {},
    ]
)
JUNK = (
    ODD
    | st.lists(ODD, max_size=2)
    | st.dictionaries(st.sampled_from(["Amber", "dt", "attack", "skills"]), ODD, max_size=2)
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from([warden_fight, percentile_fight]), st.data())
def test_any_step_is_refused_or_leaves_a_fight_that_can_be_stored(a_fight, data):
    play = a_fight(pony("Amber"), raider("Grape"))
    kind = data.draw(st.sampled_from(SHARED + play.system.commands))
    names = kind.__struct_encode_fields__
    keys = {"who": "Amber"} if "who" in names else {}
    keys |= data.draw(st.dictionaries(st.sampled_from(names or ["who"]), JUNK, max_size=2))
    try:
        play.do(kind.verb(), **keys)
    except Refused:
        return
    assert codec.load_fight(codec.dump_fight(play.fight)) == play.fight
