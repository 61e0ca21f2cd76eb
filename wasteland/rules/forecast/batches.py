"""A forecast is cut into batches, each with its own seed: one answer, however they are shared."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec

from .. import codec
from ..fight import Fight
from ..refusal import require_between
from .playout import Playout, Tactics, starting_point
from .tally import Tally

MOST_RUNS = 1_000_000
BATCH = 25
COMBATANTS_A_BATCH = 500
"""A crowd gets shorter batches, so that its first answer is early and stopping is quick."""
Batch = tuple[bytes, Tactics, int, str]


def batches(fight: Fight, fire: Tactics, runs: int, seed: int) -> Iterator[Batch]:
    require_between(runs, 1, MOST_RUNS, "The number of runs", "runs")
    start = starting_point(fight)
    packed = msgspec.json.encode(codec.dump_fight(start))
    short = max(1, min(BATCH, COMBATANTS_A_BATCH // len(start.roster)))
    # A fight in which nobody can be hurt is one batch, which is not played.
    size = runs if _playout(packed, fire).hopeless else short
    return (
        (packed, fire, min(size, runs - done), f"{seed}:{done}") for done in range(0, runs, size)
    )


def run_batch(packed: bytes, fire: Tactics, runs: int, seed: str) -> Tally:
    return _playout(packed, fire).tally(runs, seed)


@lru_cache(maxsize=4)
def _playout(packed: bytes, fire: Tactics) -> Playout:
    return Playout(codec.load_fight(msgspec.json.decode(packed)), fire)
