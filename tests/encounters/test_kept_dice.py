from itertools import count

import pytest

from encounters.play.dice import TrueDice, forget_dice


@pytest.fixture(autouse=True)
def dice_that_count_up(monkeypatch):
    faces = count(60)
    monkeypatch.setattr(TrueDice, "roll", lambda self, sides, key: next(faces) % sides + 1)


def faces(board):
    return [each.face for each in board.encounter.rolls.filter(sides=100, typed=False)]


def shoot(board):
    board.do("attack", who="Amber", target="Raider 1")
    board.do("resolve")


def test_a_corrected_round_keeps_its_dice(warden):
    shoot(warden)
    warden.undo()
    warden.submit("edit", {"sheet.dt": 12}, who="Raider 1")
    warden.do("resolve")
    assert (faces(warden), warden["Raider 1"].hp) == ([61], 96)


def test_rolling_afresh_is_marked_in_the_record(warden):
    shoot(warden)
    warden.undo()
    forget_dice(warden.encounter, 1)
    warden.do("resolve")
    assert faces(warden) == [61, 62]
    assert warden.encounter.rolls.last().again


def test_an_overruled_hit_played_again_adds_nothing_to_the_record(warden):
    warden.submit("edit", {"damage.Pistol": "2d6"}, who="Amber")
    warden.do("attack", who="Amber", target="Raider 1", hits="hit")
    warden.do("resolve")
    warden.undo()
    warden.do("resolve")
    assert warden.encounter.rolls.filter(purpose="damage").count() == 2


def test_the_next_round_has_new_dice(warden):
    shoot(warden)
    shoot(warden)
    assert faces(warden) == [61, 62]


def test_two_checks_or_rolls_in_one_round_have_their_own_dice(board):
    for params in [{"skill": "sneak"}] * 2 + [{"expression": "1d100"}] * 2:
        board.do("check", who="Amber", **params)
    assert faces(board) == [61, 62, 63, 64]
