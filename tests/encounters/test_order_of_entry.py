from encounters.play.preparing import as_prepared
from tests.encounters.clicks import skirmish


def test_a_fight_run_again_keeps_its_order_of_entry(as_gm, gm, rules):
    board = skirmish(as_gm, gm, rules)
    assert list(board.fight.combatants) == list(as_prepared(board.encounter).combatants)
