import pytest

from tests.encounters.clicks import skirmish


@pytest.fixture
def board(as_gm, gm, rules):
    return skirmish(as_gm, gm, rules)


@pytest.fixture
def warden(as_gm, gm):
    return skirmish(as_gm, gm, "warden")


@pytest.fixture
def percentile(as_gm, gm):
    return skirmish(as_gm, gm, "percentile")
