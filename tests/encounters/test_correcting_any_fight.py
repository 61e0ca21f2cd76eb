"""Corrections in fights played at random, with players declaring in between."""

from contextlib import suppress
from random import Random

import pytest

from encounters.play.correcting import correct, go_back
from encounters.play.execute import execute
from encounters.play.undo import undo
from tests.factories import encounter_from, gm_seat_of
from tests.table.taps import NAMES, Player, armed, fight_of, skirmish
from wasteland.rules import commands, reading
from wasteland.rules.dice import SeededDice
from wasteland.rules.entrant import Entrant
from wasteland.rules.refusal import Refused
from wasteland.rules.warden.rounds import Critical

SEEDS = 3
LATE = reading.convert(armed("Late"), Entrant, "")
SETTINGS = {
    "warden": ("warden", {"critical_on": 85}),
    "together": ("percentile", {"ties": "tens", "harm": "hit_points"}),
    "reroll": ("percentile", {"initiative": "reroll"}),
    "reshift": ("percentile", {"initiative": "reshift", "harm": "hit_points"}),
}


def play_at_random(encounter, seat, random, clicks):
    amber, dice = Player(encounter.campaign, "Amber"), SeededDice(random.random())
    for _ in range(clicks):
        fight = fight_of(encounter)
        if random.random() < 0.15:
            amber.tries("attack", target=random.choice(NAMES[2:]))
        ambush = ("Raider 1",) * (fight.rules == "percentile" and fight.moves <= 1)
        choices = {
            "critical": [Critical()],
            "initiative": [commands.Initiative(ambush=ambush)],
            "over": [commands.Note(text="Loot")],
            "actions": [
                *[commands.Fill(side="enemy"), commands.Fill(), commands.Resolve()] * 2,
                commands.Resolve(pace="step"),
                commands.Resolve(pace="queued"),
                commands.Standing(who="Brass", order="attack"),
                commands.Join(combatant=LATE),
                None,
            ],
        }
        with suppress(Refused):
            if command := random.choice(choices[fight.waiting]):
                execute(encounter=encounter, seat=seat, command=command, chance=dice)
            elif fight.round > 1:
                undo(encounter=encounter)


def attacks(encounter):
    return [each for each in encounter.log.in_force() if each.event["event"].endswith("attack")]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("setting", SETTINGS)
def test_correcting_nothing_changes_nothing_and_anything_can_be_undone(gm, setting, seed):
    rules, options = SETTINGS[setting]
    encounter = encounter_from(skirmish(rules, rolled=False, **options), gm=gm)
    seat, random = gm_seat_of(encounter.campaign), Random(seed)
    play_at_random(encounter, seat, random, 30)

    def any_attack(ruling, afresh=False):
        line = random.choice(attacks(encounter)).pk
        correct(
            encounter=encounter, seat=seat, entry_id=line, ruling=ruling, edits=(), afresh=afresh
        )

    for ruling in ({"hits": False}, {"hits": True}, {"roll": 99}, {"roll": 2}):
        before = fight_of(encounter)
        any_attack(ruling, afresh=random.random() < 0.5)
        undo(encounter=encounter)
        any_attack({})
        assert fight_of(encounter) == before
        any_attack(ruling)
    before = fight_of(encounter)
    for line in random.sample(list(encounter.log.in_force()), 4):
        if line.step.corrects_id:
            go_back(encounter=encounter, seat=seat, entry_id=line.pk, afresh=False)
            assert fight_of(encounter).round <= max(1, line.round)
            assert undo(encounter=encounter) == before
    assert not [each for each in encounter.log.in_force() if "exactly as" in str(each.event)]


@pytest.mark.parametrize("setting", ["warden", "reroll"])
def test_every_line_can_be_gone_back_to(as_gm, gm, setting):
    rules, options = SETTINGS[setting]
    encounter = encounter_from(skirmish(rules, rolled=False, **options), gm=gm)
    play_at_random(encounter, gm_seat_of(encounter.campaign), Random(1), 20)
    while line := encounter.log.in_force().filter(step__undoable=True).last():
        url = f"{encounter.get_absolute_url()}line/{line.pk}/"
        assert as_gm.get(url).status_code == as_gm.post(url, {"back": "1"}).status_code == 200
        assert not encounter.log.in_force().filter(pk=line.pk).exists()
