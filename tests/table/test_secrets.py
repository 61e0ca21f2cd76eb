"""Two fights that differ only in secrets look the same to a player and a spectator."""

import pytest

from tests.factories import encounter_from

from .sights import differences, sights
from .taps import BEFORE_RAIDERS, BETWEEN_RAIDERS, Player, armed, hidden, refusal_in, skirmish

pytestmark = pytest.mark.django_db
RESOLVE = {"do": "resolve"}


def declare(who, *actions):
    return {"do": "declare", "who": who, "actions": list(actions)}


def one_hit(rules, sharing, **more):
    """Amber has hit Raider 1."""
    options = {"harm": "hit_points"} if rules == "percentile" else {}
    shot = {"attack": "Raider 1", "roll": 72 if rules == "warden" else 20}
    return skirmish(rules, declare("Amber", shot), RESOLVE, enemy_health=sharing, **options, **more)


@pytest.mark.parametrize("sharing", ["nothing", "words", "bar", "numbers", "open"])
def test_secrets_change_no_byte(rules, sharing):
    secretive = one_hit(rules, sharing, more=[hidden()], dice={"Sniper": BETWEEN_RAIDERS[rules]})
    secretive["steps"] += [
        declare("Raider 2", {"attack": "Brass"}),
        declare("Sniper", {"attack": "Amber"}),
        {"do": "ready", "who": "Raider 2"},
        {"do": "note", "text": "The bridge is mined."},
        {"do": "check", "who": "Amber", "skill": "perception", "secret": True},
        {"do": "hurt", "who": "Sniper", "amount": 3},
        {"do": "join", "combatant": hidden("Raider"), "count": 2, "die": BEFORE_RAIDERS[rules]},
    ]
    struck, spared = secretive["combatants"][2:4]
    spared |= {"tactics": "Flees when hurt", "abilities": "Breathes fire"}
    if sharing != "open":
        spared |= {"dt": 11, "skills": {"guns": 5}, "items": []}
    if sharing in ("words", "bar"):
        # Half the damage to half the hit points leaves the same share.
        struck |= {"hp": 32, "dt": 8 if rules == "warden" else 11}
    if sharing == "nothing":
        struck |= {"hp": 23, "dt": 1}
    assert differences(one_hit(rules, sharing), secretive) == {}


@pytest.mark.parametrize(("sharing", "change"), [("numbers", {"hp": 65}), ("open", {"dt": 3})])
def test_what_is_shared_does_change_the_bytes(rules, sharing, change):
    other = one_hit(rules, sharing)
    other["combatants"][2] |= change
    assert {"phone", "table", "log 1"} <= differences(one_hit(rules, sharing), other).keys()


def test_an_enemys_attack_keeps_its_skill_secret(rules):
    def attacked(guns):
        shot = declare("Raider 1", {"attack": "Amber", "roll": 70 if rules == "warden" else 20})
        file = skirmish(rules, shot, *[RESOLVE] * (1 if rules == "warden" else 3))
        file["combatants"][2]["skills"] = {"guns": guns}
        return file

    assert differences(attacked(60), attacked(69)) == {}


@pytest.mark.parametrize(("die", "turns"), [(1, 0), (20, 1), (99, 4)])
def test_the_turn_marker_never_rests_on_someone_hidden(die, turns):
    steps = [RESOLVE] * turns
    watched = skirmish("percentile", *steps, more=[hidden()], dice={"Sniper": die})
    assert differences(skirmish("percentile", *steps), watched) == {}


def test_stepping_through_a_round_never_waits_for_someone_hidden():
    steps = [declare("Raider 2", {"other": "move"}), {"do": "resolve", "pace": "step"}]
    last = hidden(special={"perception": 1})
    watched = skirmish(
        "warden", declare("Sniper", {"other": "move"}), *steps, more=[last], dice={"Sniper": 1}
    )
    assert differences(skirmish("warden", *steps), watched) == {}


def test_sharing_a_turn_with_someone_hidden_does_not_show():
    steps = [declare("Amber", {"attack": "Raider 1", "roll": 95}), RESOLVE]
    watched = skirmish("percentile", *steps, more=[hidden()], dice={"Sniper": 10})
    assert differences(skirmish("percentile", *steps), watched) == {}


def ambush(*steps, announce=True, more=()):
    sprung = {"do": "initiative", "ambush": ["Sniper"], "announce": announce}
    return skirmish("percentile", sprung, *steps, more=[hidden(), *more], rolled=False)


@pytest.mark.parametrize("file", [ambush(announce=False), ambush(), ambush(RESOLVE)])
def test_an_ambush_by_the_hidden_does_not_show(file):
    quiet = skirmish("percentile", {"do": "note", "text": "All quiet."}, rolled=False)
    assert differences(quiet, file) == {}


def test_the_quick_witted_know_of_the_ambush_but_not_whose_it_is():
    page = sights(ambush(announce=False, more=[armed("Flash", "party", quick_witted=True)]))[
        "phone"
    ]
    assert "Surprise round" in page
    assert "Sniper" not in page


def test_a_refusal_does_not_say_that_someone_hidden_is_still_to_act():
    file = skirmish(
        "percentile", *[RESOLVE] * 4, more=[hidden()], dice={"Sniper": 99}, initiative="reshift"
    )
    refusal = refusal_in(Player(encounter_from(file).campaign, "Amber").tries("shift", by=1))
    assert refusal == "The GM is not ready for that yet. Try again in a moment."


def test_numbering_leaves_no_gap_for_the_hidden(rules):
    def join(entrant, dice):
        return {"do": "join", "combatant": entrant, "count": 1, "die": dice[rules]}

    open_one = join(armed("Raider"), BEFORE_RAIDERS)
    plain = skirmish(rules, open_one)
    lurking = skirmish(rules, join(hidden("Raider"), BETWEEN_RAIDERS), open_one)
    assert differences(plain, lurking) == {}
