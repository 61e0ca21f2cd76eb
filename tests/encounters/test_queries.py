"""A click costs the same queries however many combatants and log lines there are."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.encounters.clicks import Board
from tests.factories import encounter_from

EXPECTED = {"look": 4, "queue": 13, "resolve": 19, "undo": 21}


def queries(click):
    with CaptureQueriesContext(connection) as captured:
        assert click().status_code == 200
    # An insert is one statement, but SQLite takes its rows in batches.
    heads = [
        each["sql"].partition(" VALUES ")[0] for each in captured if "pg_notify" not in each["sql"]
    ]
    return sum(
        not (head.startswith("INSERT") and head == last)
        for last, head in zip(["", *heads], heads, strict=False)
    )


@pytest.mark.parametrize(("more", "rounds"), [(0, 1), (60, 3)])
def test_a_click_on_the_raider_camp_takes_a_fixed_number_of_queries(as_gm, gm, more, rounds):
    board = Board(as_gm, encounter_from("warden-the-raider-camp", gm=gm, steps=0))
    pony = next(each.id for each in board.fight.roster if each.side == "party")
    foe = next(each.id for each in board.fight.roster if each.side == "enemy" and not each.hidden)
    if more:
        board.do("join", like=foe, count=more)
    board.do("initiative")
    everyone = [each.id for each in board.fight.roster]
    for _ in range(rounds):
        board.do("talk", who=everyone, words="Hello")
        board.do("resolve")
    board.do("talk", who=everyone, words="Hello")
    shot = {"who": pony, "target": foe, "roll": 50, "request": "once"}
    assert {
        "look": queries(lambda: as_gm.get(f"{board.url}board/")),
        "queue": queries(lambda: board.post("attack", **shot)),
        "resolve": queries(lambda: board.post("resolve", request="once")),
        "undo": queries(board.undo),
    } == EXPECTED
