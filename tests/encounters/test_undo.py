from tests.encounters.clicks import accepted


def test_a_whole_fight_undoes_to_its_preparation_and_redoes_to_its_end(board):
    board.do("fill")
    board.do("resolve")
    board.do("harm", who=["Raider 1", "Raider 2"], amount=999)
    end, log = board.fight, board.encounter.log.in_force().count()
    steps = range(board.encounter.steps.count())
    for _ in steps:
        accepted(board.undo())
    assert (board.fight.started, board.encounter.log.in_force().count()) == (False, 0)
    assert board.undo().context["refusal"] == "There is nothing to undo."
    for _ in steps:
        accepted(board.redo())
    assert (board.fight, board.encounter.log.in_force().count()) == (end, log)


def test_the_button_says_what_it_will_take_back(warden):
    assert "Undo: Resolving round 1" in warden.do("resolve").text


def test_a_new_step_drops_what_could_be_redone(warden):
    warden.do("resolve")
    warden.undo()
    warden.do("note", text="Instead")
    assert warden.redo().context["refusal"] == "There is nothing to redo."
