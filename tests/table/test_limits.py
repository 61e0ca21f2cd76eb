"""What a player may not do."""

import pytest

from encounters.forms import GM_VERBS, PLAYER_VERBS
from tests.factories import encounter_from

from .taps import Player, fight_of, refusal_in, skirmish

RULINGS = {"roll": 1, "hits": "hit", "modifier": 50, "steps": -3, "sneak": "on", "cover": 0}


def test_the_gms_verbs_are_not_on_a_phone(amber):
    answers = {amber.tries(verb).status_code for verb in GM_VERBS.keys() - PLAYER_VERBS.keys()}
    assert answers == {404}


def test_a_player_types_no_dice_and_makes_no_rulings(encounter, amber):
    amber.do("attack", target="Raider 1")
    honest = fight_of(encounter)["Amber"].queue
    amber.do("clear")
    amber.do("attack", target="Raider 1", damage_dice="6", awake=1, now="on", **RULINGS)
    assert fight_of(encounter)["Amber"].queue == honest


def test_a_players_rolls_are_the_servers_and_in_the_open(encounter, amber):
    amber.do("check", skill="guns", roll=1, secret="on")
    amber.do("check", expression="1d6", damage_dice="6", secret="on")
    rolls = encounter.rolls.exclude(purpose="initiative")
    assert list(rolls.values_list("typed", "secret")) == [(False, False)] * 2


@pytest.mark.parametrize("deed", ["move", " MOVE ", "Take cover"])
def test_an_action_in_the_table_costs_what_the_table_says(encounter, amber, deed):
    amber.do("deed", deed=deed, cost=0)
    assert fight_of(encounter)["Amber"].queued > 0


def test_a_player_acts_for_nobody_else(encounter, amber):
    fight = fight_of(encounter)
    mine, theirs = fight["Amber"].id, fight["Brass"].id
    assert amber.tries("ready", ready="true", who=theirs).status_code == 422
    amber.do("ready", ready="true", who=[theirs, mine], sel=theirs)
    assert [each.name for each in fight_of(encounter).roster if each.ready] == ["Amber"]


def test_someone_hidden_is_refused_just_as_someone_who_is_not_there(encounter, amber):
    def refusals(who):
        answers = (
            amber.tries("attack", target=who),
            amber.tries("attack", target="Raider 1", fallback=who),
            amber.tries("fallback", fallback=who),
            amber.tries("gear", thing="use:Potion", on=who),
        )
        return [(each.status_code, refusal_in(each).replace(who, "")) for each in answers]

    absent = refusals("Nobody at all")
    assert {status for status, _ in absent} == {422}
    assert refusals("Sniper") == refusals(fight_of(encounter)["Sniper"].id) == absent


def test_aiming_at_someone_hidden_shows_nothing_of_them(encounter, amber):
    sniper = fight_of(encounter)["Sniper"]
    page = amber.post("aim/", target=sniper.id).text
    assert sniper.id not in page
    assert sniper.name not in page


def test_repeating_a_turn_brings_back_neither_its_dice_nor_a_target_now_hidden(gm, rules):
    shot = {"attack": "Raider 1", "roll": 50, "hits": False}
    file = skirmish(
        rules,
        {"do": "declare", "who": "Amber", "actions": [shot]},
        {"do": "resolve"},
        {"do": "edit", "who": "Raider 1", "hidden": True},
    )
    encounter = encounter_from(file, gm=gm)
    Player(encounter.campaign, "Amber").do("repeat")
    fight = fight_of(encounter)
    (again,) = fight["Amber"].queue
    assert (fight.name_of(again.target), again.roll, again.hits) == ("Raider 2", None, None)
