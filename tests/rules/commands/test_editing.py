import pytest

from tests.rules.talk import (
    PISTOL,
    deed,
    hit,
    in_both_systems,
    pony,
    raider,
    refused,
    warden_fight,
)
from wasteland.rules.commands import Note, Several


def two(a_fight=warden_fight):
    return a_fight(pony("Amber"), raider("Grape"))


def test_an_edit_changes_the_number_and_only_the_gm_reads_it():
    play = two().do("edit", who="Grape", sheet={"dt": 12})
    assert play.resolve(Amber=[hit("Grape")])["Grape"].hp == 96
    assert "DT 0 → 12" in play.log()
    assert "→" not in play.log(gm=False)


@in_both_systems
@pytest.mark.parametrize("edit", [{"status": "fled"}, {"side": "party"}, {"hp_left": 0}])
def test_an_edit_can_end_the_fight(a_fight, edit):
    assert two(a_fight).do("edit", who="Grape", **edit).fight.outcome == "victory"


def test_an_attack_with_a_weapon_since_taken_away_is_lost():
    play = two().declare(Amber=[hit("Grape")]).do("edit", who="Amber", sheet={"weapons": []})
    assert play.resolve()["Grape"].hp == 100


def test_a_weapon_stays_in_hand_when_its_name_is_respelt():
    play = two().do("edit", who="Amber", sheet={"weapons": [PISTOL | {"name": "PISTOL"}]})
    assert play["Amber"].drawn == "PISTOL"


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ({"name": "amber"}, "already in this fight"),
        ({"hp_left": 101}, "from 0 to 100"),
        ({"wounds": {"": 1}}, "no such location"),
        ({"sheet": {"special": {"agility": "lots"}}}, "agility: expected a whole number"),
        ({"hp_left": 0, "status": "standing"}, "too badly hurt"),
    ],
)
def test_an_impossible_edit_names_the_cause(edit, why):
    with refused(why):
        two().do("edit", who="Grape", **edit)


def test_a_number_is_never_given_twice_and_the_hidden_get_theirs_when_revealed():
    play = two().do("join", combatant=raider("Raider"), count=2).do("remove", who="Raider 2")
    play.do("join", combatant=raider("Raider", hidden=True), count=1)
    play.do("join", combatant=raider("Raider"), count=1).do("edit", who="Raider A", hidden=False)
    assert [it.name for it in play.fight.roster[2:]] == ["Raider 1", "Raider 4", "Raider 3"]


def test_several_commands_may_hold_several_more():
    inner = Several(commands=(Note(text="Thunder."),))
    assert "Thunder." in two().apply(Several(commands=(inner,))).log()


def test_the_undo_button_says_what_it_will_take_back():
    play = two()
    queued = play.command("queue", who="Amber", action=deed("x", cost=1))
    assert queued.label(play.fight) == "X queued for Amber"
    assert play.command("resolve").label(play.fight) == "Resolving round 1"
