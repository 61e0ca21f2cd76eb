import pytest

from tests.factories import encounter_from

from .taps import BETWEEN_RAIDERS, Player, hidden, skirmish


@pytest.fixture
def encounter(gm, rules):
    """The skirmish, with a hidden Sniper between the raiders in the order."""
    dice = {"Sniper": BETWEEN_RAIDERS[rules]}
    return encounter_from(skirmish(rules, more=[hidden()], dice=dice), gm=gm)


@pytest.fixture
def amber(encounter):
    return Player(encounter.campaign, "Amber")
