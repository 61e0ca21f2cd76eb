def test_a_double_click_queues_one_attack(board):
    for _ in range(2):
        board.do("attack", who="Amber", target="Raider 1", request="same")
    assert len(board["Amber"].queue) == 1


def test_a_double_click_resolves_once(board):
    moves = board.fight.moves
    for _ in range(2):
        board.do("resolve", request="same", moves=moves)
    assert board.fight.moves == moves + 1


def test_a_second_tab_is_told_that_the_fight_has_moved_on(board):
    moves = board.fight.moves
    board.do("resolve", request="first", moves=moves)
    response = board.post("resolve", request="second", moves=moves)
    assert "already moved on" in response.context["refusal"]
    assert board.fight.moves == moves + 1


def test_a_second_tab_may_still_declare(warden):
    moves = warden.fight.moves
    warden.do("resolve", moves=moves)
    warden.do("attack", who="Amber", target="Raider 1", moves=moves)
    assert len(warden["Amber"].queue) == 1


def test_a_double_click_on_undo_takes_back_one_step(warden):
    warden.do("harm", who="Amber", amount=1)
    step = warden.do("harm", who="Amber", amount=2).context["undo"]
    assert [warden.undo(step=step["pk"]).status_code for _ in range(2)] == [200, 422]
    assert warden["Amber"].hp == 99
