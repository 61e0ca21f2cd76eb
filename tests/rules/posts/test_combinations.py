"""Orders that are each read right alone must not swallow or borrow from one another in a row."""

import random

import pytest

from tests.rules.posts.scenes import LONG, brief, read, scene

# Words, what they queue and what that costs, with the pistol in hand. `T` is a target.
ORDERS = [
    *((words, "move", 1) for words in ("move", "run to the wall", "back off")),
    *((words, "cover", 1) for words in ("cover", "duck behind the cart", "into cover")),
    *((words, "item", 2) for words in ("potion", "drink a potion", "use Med-X")),
    *((words, "reload pistol", 2) for words in ("reload the 9mm", "fresh mag in the 9mm")),
    *((words, "pistol T", 1) for words in ("9mm at T", "pistol T", "a pistol shot at T")),
    *((words, "pistol T x2", 2) for words in ("two 9mm shots at T", "shoot T with the 9mm x2")),
    *((words, "unarmed T", 2) for words in ("punch T", "a kick at T", "unarmed on T")),
    *((words, "magic T", 3) for words in ("magic bolt T", "bolt of magic at T", "zap T")),
    *((words, "knife T", 4) for words in ("stab T", "knife on T", "slash T with the knife")),
    *((words, "rifle T", 5) for words in ("rifle at T", "fire the rifle at T")),
    ("9mm at T (else hold)", "pistol T/hold", 1),
]
BETWEEN = [", ", "\n", " > ", ", then ", ". ", " and ", "; ", " + ", " / ", " | "]


@pytest.mark.parametrize("between", BETWEEN)
def test_orders_in_a_row_are_read_right_or_asked_about(between):
    chance, play, asked, wrong = random.Random(between), scene("warden", "pistol"), [], []
    posts = 0
    while posts < 80:
        orders = chance.sample(ORDERS, chance.choice([2, 3]))
        if sum(cost for *_, cost in orders) > 7 or len({it[1] for it in orders}) < len(orders):
            continue
        aimed = list(zip(orders, chance.sample(["G", "R1", "R2", "S"], 3), strict=False))
        post = between.join(words.replace("T", LONG[at]) for (words, *_), at in aimed)
        meant = ", ".join(queued.replace("T", at) for (_, queued, _), at in aimed)
        reading, posts = read(play, post), posts + 1
        if reading.questions:
            asked.append(post)
        elif brief(play, reading) != meant:
            wrong.append((post, brief(play, reading)))
    assert wrong == []
    assert len(asked) <= posts * 0.15, asked
