import pytest

from encounters.board.headline import awaited
from encounters.play.store import load_fight
from tests.factories import encounter_from
from wasteland.rules.projection import players_view

PISTOL = {"name": "Pistol", "skill": "guns", "damage": "20+2d10"}


def duel(rules="warden", *steps, **options):
    return {
        "rules": rules,
        "options": options,
        "combatants": [
            {"name": "Amber", "side": "party", "weapons": [PISTOL]},
            {"name": "Raider", "side": "enemy", "hp": 900, "dt": 8, "weapons": [PISTOL]},
        ],
        "steps": [{"do": "initiative", "dice": {"Amber": 5, "Raider": 6}}, *steps],
    }


def shots(*attacks, at="Raider"):
    return {
        "do": "declare",
        "who": "Amber",
        "actions": [{"attack": at, **each} for each in attacks],
    }


RESOLVE = {"do": "resolve"}
SURE = {"hits": True}


def attack_lines(encounter):
    return [each for each in encounter.log.in_force() if each.event["event"].endswith("attack")]


def hp(encounter, name="Raider"):
    encounter.refresh_from_db()
    return load_fight(encounter)[name].hp


def post(client, encounter, entry, **fields):
    return client.post(f"/encounters/{encounter.pk}/line/{entry.pk}/", fields)


@pytest.fixture
def two_rounds(gm):
    steps = [shots(SURE, SURE), RESOLVE, shots(SURE), RESOLVE]
    return encounter_from(duel("warden", *steps, criticals="off"), gm=gm)


def test_a_corrected_dt_keeps_every_die_and_reaches_later_rounds(as_gm, two_rounds):
    before, rolls = hp(two_rounds), two_rounds.rolls.count()
    post(as_gm, two_rounds, attack_lines(two_rounds)[0], dt="12")
    assert hp(two_rounds) == before + 3 * 4
    assert two_rounds.rolls.count() == rolls
    assert two_rounds.round == 3
    assert len(attack_lines(two_rounds)) == 3


def test_undoing_a_correction_brings_back_the_fight_and_its_log(as_gm, two_rounds):
    fight, lines = load_fight(two_rounds), attack_lines(two_rounds)
    post(as_gm, two_rounds, lines[0], dt="12")
    as_gm.post(f"/encounters/{two_rounds.pk}/undo/")
    two_rounds.refresh_from_db()
    assert load_fight(two_rounds) == fight
    assert attack_lines(two_rounds) == lines


def test_a_correction_can_itself_be_corrected(as_gm, two_rounds):
    post(as_gm, two_rounds, attack_lines(two_rounds)[0], dt="12")
    before, last = hp(two_rounds), attack_lines(two_rounds)[-1]
    post(as_gm, two_rounds, last, hits="miss")
    assert hp(two_rounds) == before + last.event["blow"]["rolled"] - 12
    assert len(attack_lines(two_rounds)) == 3


def test_rolling_afresh_is_marked_in_the_record(as_gm, two_rounds):
    post(as_gm, two_rounds, attack_lines(two_rounds)[-1], afresh="on")
    assert two_rounds.rolls.filter(again=True, purpose="attack").count() == 1


def test_going_back_leaves_the_queue_to_resolve_with_the_same_dice(as_gm, two_rounds):
    before = hp(two_rounds)
    post(as_gm, two_rounds, attack_lines(two_rounds)[-1], back="1")
    assert hp(two_rounds) > before
    as_gm.post(f"/encounters/{two_rounds.pk}/do/resolve/")
    assert hp(two_rounds) == before


def test_putting_the_dice_away_rolls_an_undone_round_again(as_gm, two_rounds):
    for path in ("undo/", "afresh/", "do/resolve/"):
        as_gm.post(f"/encounters/{two_rounds.pk}/{path}")
    assert two_rounds.rolls.filter(again=True, purpose="attack").count() == 1


def test_a_ruling_on_a_critical_that_no_longer_happens_is_dropped(as_gm, gm):
    lucky = {"roll": 99, "damage_dice": [1, 1]}
    steps = [shots(lucky), RESOLVE, {"do": "critical", "multiplier": 3}]
    encounter = encounter_from(duel("warden", *steps), gm=gm)
    post(as_gm, encounter, attack_lines(encounter)[0], roll="70")
    assert hp(encounter) == 900 - (22 - 8)
    assert encounter.round == 2


def test_a_new_critical_stops_for_the_gm(as_gm, gm):
    steps = [shots({"roll": 70}), RESOLVE, shots({"roll": 70}), RESOLVE]
    encounter = encounter_from(duel("warden", *steps), gm=gm)
    response = post(as_gm, encounter, attack_lines(encounter)[0], roll="99")
    encounter.refresh_from_db()
    assert load_fight(encounter).waiting == "critical"
    assert "2 steps could not be played" in response.text


def test_an_attack_that_was_rolled_as_it_was_chosen_can_be_corrected(as_gm, gm):
    action = {"attack": "Raider", "roll": 90, "damage_dice": [1, 1]}
    steps = [{"do": "act", "who": "Amber", "action": action}]
    encounter = encounter_from(duel("percentile", *steps, harm="hit_points"), gm=gm)
    post(as_gm, encounter, attack_lines(encounter)[0], roll="10")
    assert hp(encounter) == 900 - (22 - 8)


def test_reinforcements_are_the_same_ones_after_a_correction(as_gm, gm):
    join = {"do": "join", "combatant": {"name": "Late", "side": "enemy", "hp": 500}}
    steps = [shots(SURE), RESOLVE, join, shots(SURE, at="Late"), RESOLVE]
    encounter = encounter_from(duel("warden", *steps, criticals="off"), gm=gm)
    late = load_fight(encounter)["Late"]
    post(as_gm, encounter, attack_lines(encounter)[0], dt="12")
    assert hp(encounter, late.id) == late.hp


def test_an_impossible_die_changes_nothing(as_gm, two_rounds):
    before = hp(two_rounds)
    response = post(as_gm, two_rounds, attack_lines(two_rounds)[0], roll="101", dt="12")
    assert "Amber: a d100 shows 1 to 100, not 101" in response.text
    assert hp(two_rounds) == before


def trio(rules, *steps, **options):
    """Amber, then a frail Scout, then the Raider."""
    file = duel(rules, *steps, **options)
    file["combatants"].append({"name": "Scout", "side": "enemy", "hp": 10, "weapons": [PISTOL]})
    file["steps"][0]["dice"] = {"Amber": 5, "Scout": 40, "Raider": 90}
    return file


def fires(who, at="Amber"):
    return {"do": "declare", "who": who, "actions": [{"attack": at, "hits": True}]}


def test_the_turn_of_someone_now_dead_is_not_taken_from_the_next(as_gm, gm):
    steps = [shots({"hits": False}, at="Scout"), RESOLVE, fires("Scout"), RESOLVE]
    encounter = encounter_from(
        trio("percentile", *steps, fires("Raider"), RESOLVE, harm="hit_points"), gm=gm
    )
    response = post(as_gm, encounter, attack_lines(encounter)[0], hits="hit")
    assert "2 steps could not be played: Queue of Scout; The turn of Scout." in response.text
    encounter.refresh_from_db()
    fight = load_fight(encounter)
    attackers = [fight.name_of(each.event["who"]) for each in attack_lines(encounter)]
    assert (attackers, fight.round) == (["Amber", "Raider"], 2)


def test_someone_who_now_survives_gets_their_turn(as_gm, gm):
    steps = [shots(SURE, at="Scout"), RESOLVE, fires("Raider"), RESOLVE]
    encounter = encounter_from(trio("percentile", *steps, harm="hit_points"), gm=gm)
    response = post(as_gm, encounter, attack_lines(encounter)[0], hits="miss")
    assert "1 step could not be played: The turn of Raider." in response.text
    encounter.refresh_from_db()
    fight = load_fight(encounter)
    assert [each.name for each in fight.standing(fight.acting)] == ["Scout"]
    assert fight["Raider"].queue


@pytest.mark.parametrize("rules", ["warden", "percentile"])
def test_an_attack_by_standing_order_can_be_overruled(as_gm, gm, rules):
    order = {"do": "standing", "who": "Amber", "order": "attack"}
    options = {"criticals": "off"} if rules == "warden" else {}
    encounter = encounter_from(duel(rules, order, RESOLVE, **options), gm=gm)
    count = len(attack_lines(encounter))
    response = post(as_gm, encounter, attack_lines(encounter)[0], roll="42")
    assert "Amber follows a standing order" in response.text
    assert (len(attack_lines(encounter)), attack_lines(encounter)[0].event["die"]) == (count, 42)


def test_going_back_to_a_corrected_line_keeps_the_correction(as_gm, two_rounds):
    post(as_gm, two_rounds, attack_lines(two_rounds)[0], dt="12")
    corrected = hp(two_rounds)
    post(as_gm, two_rounds, attack_lines(two_rounds)[-1], back="1")
    assert len(attack_lines(two_rounds)) == 2
    as_gm.post(f"/encounters/{two_rounds.pk}/do/resolve/")
    assert hp(two_rounds) == corrected


def test_a_fight_that_was_won_goes_on_once_the_last_blow_misses(as_gm, gm):
    file = duel("warden", shots(SURE), RESOLVE, criticals="off")
    file["combatants"][1]["hp"] = 5
    encounter = encounter_from(file, gm=gm)
    post(as_gm, encounter, attack_lines(encounter)[0], hits="miss")
    assert hp(encounter) == 5
    assert load_fight(encounter).waiting == "actions"


def test_nobody_who_has_had_their_turn_is_awaited_while_a_critical_waits(gm):
    lucky = {"do": "declare", "who": "Raider", "actions": [{"attack": "Amber", "roll": 99}]}
    file = duel("warden", shots({"roll": 1}), lucky, RESOLVE)
    file["steps"][0]["dice"] = {"Amber": 9, "Raider": 1}
    fight = load_fight(encounter_from(file, gm=gm))
    assert (fight.waiting, awaited(players_view(fight))) == ("critical", [])
