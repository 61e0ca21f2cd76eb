import pytest

from tests.encounters.clicks import accepted, skirmish


@pytest.fixture
def holding(as_gm, gm):
    board = skirmish(as_gm, gm, "percentile", rolled=False)
    accepted(board.submit("initiative", {f"die-{board['Amber'].id}": 47}, hold=1))
    return board


def test_one_click_rolls_for_everyone(as_gm, gm, rules):
    board = skirmish(as_gm, gm, rules, rolled=False)
    board.do("initiative")
    assert sum(map(len, board.fight.order)) == 4


def test_a_shift_counts_when_the_order_is_announced(holding):
    holding.do("shift", who="Amber", by="−5")
    holding.do("initiative")
    assert holding["Amber"].initiative == 42


def test_a_shift_past_reach_names_the_limit(holding):
    assert "reach is" in holding.post("shift", who="Amber", by=90).context["refusal"]
    assert holding["Amber"].shift == 0


def test_a_luck_card_buys_a_new_die(holding):
    holding.do("luck", who="Amber", roll=13)
    assert (holding["Amber"].die, holding["Amber"].luck_spent) == (13, 1)


def test_those_with_the_drop_get_a_surprise_round(as_gm, gm):
    board = skirmish(as_gm, gm, "percentile", rolled=False)
    accepted(board.submit("initiative", {"ambush": board["Brass"].id}, surprise=1))
    assert (board.fight.round, board.fight.acting) == (0, (board["Brass"].id,))
