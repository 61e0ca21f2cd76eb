from tests.rules.talk import PISTOL, pony, raider, refused, warden_fight
from wasteland.rules import codec


def test_a_skill_that_grows_in_lower_case_can_still_be_stored():
    skill = "İ" * 80
    amber = pony("Amber", weapon=PISTOL | {"skill": skill}, skills={skill: 10})
    fight = warden_fight(amber, raider("Grape"), skills={skill: "agility"}).fight
    assert codec.load_fight(codec.dump_fight(fight)) == fight


def test_a_fight_from_a_newer_version_is_refused():
    stored = codec.dump_fight(warden_fight(pony("Amber"), raider("Grape")).fight)
    with refused("newer Wasteland"):
        codec.load_fight(stored | {"version": codec.VERSION + 1})
