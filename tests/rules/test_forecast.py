from functools import cache

import pytest
from msgspec.structs import replace

from wasteland.rules import engine
from wasteland.rules.commands import Begin, Join, Several
from wasteland.rules.dice import SeededDice
from wasteland.rules.encounter_file import reader
from wasteland.rules.entrant import entrant_of
from wasteland.rules.fight import Fight
from wasteland.rules.forecast.batches import batches, run_batch
from wasteland.rules.forecast.mismatches import warnings
from wasteland.rules.forecast.playout import Tactics
from wasteland.rules.forecast.tally import Tally
from wasteland.rules.refusal import Refused

RUNS = 3000


def gun(damage, ap=7, **more):
    return {"name": "Gun", "skill": "guns", "damage": str(damage), "ap": ap, **more}


def fight_of(hero, foe, *steps, rules="warden", **options):
    combatants = [
        {"name": "Hero", "side": "party", **hero},
        {"name": "Foe", "side": "enemy", **foe},
    ]
    file = reader.read(
        {"rules": rules, "options": options, "combatants": combatants, "steps": list(steps)}
    )
    commands = (*(Join(combatant=each) for each in file.combatants), Begin(), *file.steps)
    return engine.apply(
        Fight(rules=rules, options=file.options), Several(commands=commands), SeededDice(0)
    )[0]


def forecast(fight, runs=RUNS, seed=1):
    return sum((run_batch(*each) for each in batches(fight, Tactics(), runs, seed)), Tally())


def exact(hero_hp, foe_hp, hero_shot, foe_shot, *, together=False):
    """The hero's chance to win a duel of one shot a turn. A shot is {damage: chance}."""

    @cache
    def wins(mine, theirs):
        total = 0
        for dealt, p in hero_shot.items():
            if dealt >= theirs and not together:
                total += p
                continue
            for taken, q in foe_shot.items():
                if (dealt or taken) and taken < mine:
                    total += p * q * (1 if dealt >= theirs else wins(mine - taken, theirs - dealt))
        return total / (1 - hero_shot[0] * foe_shot[0])

    return wins(hero_hp, foe_hp)


def first(hero, foe):
    return {"do": "initiative", "dice": {"Hero": hero, "Foe": foe}}


def test_a_warden_duel_matches_its_exact_odds():
    hero = {"hp": 50, "dt": 4, "skills": {"guns": 40}, "weapons": [gun(20)]}
    foe = {"hp": 60, "dt": 5, "weapons": [gun(18)]}
    # +10 hits on 40 and +2 on 48; from 96 is a critical, doubled before DT.
    odds = exact(50, 60, {0: 0.39, 15: 0.56, 35: 0.05}, {0: 0.47, 14: 0.48, 32: 0.05})
    assert forecast(fight_of(hero, foe, first(10, 1))).chance == pytest.approx(odds, abs=0.025)


def test_initiative_that_is_not_yet_rolled_is_rolled_in_each_run():
    duellist = {"hp": 10, "weapons": [gun(20)]}
    assert forecast(fight_of(duellist, duellist)).chance == pytest.approx(0.5, abs=0.025)


def test_simultaneous_duellists_can_both_fall():
    duellist = {"hp": 16, "weapons": [gun(16)]}
    fight = fight_of(duellist, duellist, first(40, 40), rules="percentile", harm="hit_points")
    lands = 1 - 0.75**2  # Two shots at 25.
    shot = {0: 1 - lands, 16: lands}
    tally, odds = forecast(fight), exact(16, 16, shot, shot, together=True)
    assert tally.chance == pytest.approx(odds, abs=0.025)
    assert tally.both_fall / RUNS == pytest.approx(1 - 2 * odds, abs=0.025)


def test_magazines_are_reloaded():
    hero = {"weapons": [gun(10, ap=1, magazine=2)]}
    fight = fight_of(hero, {"hp": 60, "weapons": [gun(0)]}, hit_on=0, criticals="off")
    assert forecast(fight, 50).rounds == {2: 50}


def test_the_weapon_that_gets_through_is_chosen():
    hero = {"weapons": [gun(10, ap=1), gun(40, ap=6, name="Rifle")]}
    fight = fight_of(hero, {"hp": 30, "dt": 10, "weapons": [gun(0)]}, hit_on=0, criticals="off")
    assert forecast(fight, 50).rounds == {1: 50}


def test_a_waiting_critical_takes_the_weapons_multiplier():
    declare = {"do": "declare", "who": "Hero", "actions": [{"attack": "Foe", "roll": 99}]}
    fight = fight_of(
        {"hp": 1, "weapons": [gun(20)]}, {"hp": 40}, first(10, 1), declare, {"do": "resolve"}
    )
    assert forecast(fight, 50).party_wins == 50


def test_a_fight_in_which_nobody_can_be_hurt_is_not_played():
    tank = {"dt": 100, "weapons": [gun(16)]}
    fight = fight_of(tank, tank)
    assert len(list(batches(fight, Tactics(), 1_000_000, 0))) == 1
    assert forecast(fight, 1_000_000).stalemate == 1_000_000


def test_a_fight_still_going_after_a_hundred_rounds_is_a_stalemate():
    mountain = {"hp": 100_000, "weapons": [gun(16)]}
    assert forecast(fight_of(mountain, mountain), 5).stalemate == 5


def test_a_weapon_that_cannot_get_through_is_named():
    fight = fight_of({"weapons": [gun(16)]}, {"dt": 18, "weapons": [gun(16)]}, criticals="off")
    assert warnings(fight) == ["The Gun cannot hurt Foe (16 against DT 18)."]


def test_batches_give_one_answer_in_any_order():
    work = list(batches(fight_of({}, {}), Tactics(), 200, seed=7))
    forwards, backwards = (
        sum((run_batch(*each) for each in order), Tally()) for order in (work, work[::-1])
    )
    assert forwards == backwards


def test_an_empty_side_and_too_many_runs_are_refused():
    fight = fight_of({}, {})
    with pytest.raises(Refused, match="1,000,000"):
        batches(fight, Tactics(), 1_000_001, 0)
    alone = replace(fight, combatants={fight["Hero"].id: fight["Hero"]})
    with pytest.raises(Refused, match="nobody on the enemy side"):
        batches(alone, Tactics(), 10, 0)


def test_a_fight_that_is_already_won_takes_no_more_rounds():
    tally = forecast(fight_of({}, {}, {"do": "edit", "who": "Foe", "status": "dead"}), 25)
    assert (tally.chance, tally.median_rounds) == (1, None)


def test_a_crowd_is_played_in_short_batches():
    fight = fight_of({}, {})
    crowd = Join(combatant=entrant_of(fight["Foe"]), count=198)
    fight, _ = engine.apply(fight, crowd, SeededDice(1))
    assert [runs for _, _, runs, _ in batches(fight, Tactics(), 5, 0)] == [2, 2, 1]


@pytest.mark.parametrize("rules", ["warden", "percentile"])
def test_what_a_weapon_inflicts_counts(rules):
    plain = {"hp": 60, "weapons": [gun(10)]}
    fiery = plain | {"weapons": [gun(10, inflicts={"name": "Burning", "hurts": 30})]}
    assert forecast(fight_of(fiery, plain, rules=rules), 200).chance > 0.65
