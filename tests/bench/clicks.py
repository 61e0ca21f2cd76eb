"""A click on the dashboard: median round trips over loopback, on SQLite."""

import statistics
from collections import defaultdict

from tests.bench.camp import endless_camp, ids_in, median, timed
from tests.serving import Server
from tests.visitor import Visitor

ROUNDS = 15


def run(folder):
    usual = {}
    for rules, times in (("warden", 1), ("percentile", 1), ("warden", 10)):
        with Server(
            folder / f"{rules}-{times}", endless_camp(folder, times=times, rules=rules)
        ) as server:
            gm = Visitor(server.base).sign_in(server.links[0])
            if not usual:
                yield "baseline: /health/", median([timed(gm.get, "/health/") for _ in range(100)])
            for _ in range(12 if times > 1 else 0):  # Some 5,000 lines of log.
                gm.click("fill")
                gm.click("resolve")
            for what, taken in _clicks(gm, ROUNDS if times == 1 else 5).items():
                ratio = statistics.median(taken) / usual.setdefault(what, statistics.median(taken))
                yield (
                    f"{rules}, {14 * times} combatants: {what}",
                    median(taken) + f" ({ratio:.1f}× that of 14)" * (times > 1),
                )


def _clicks(gm, rounds):
    times = defaultdict(list)
    *_, last, first = ids_in(gm.html)
    for _ in range(rounds):
        gm.click("clear", sel=first)
        times["select"].append(timed(gm.get, "board/", pick=last))
        times["queue an attack"].append(timed(gm.click, "attack", sel=first, target=last))
        times["undo"].append(timed(gm.post, "undo/", sel=first))
        times["fill every queue"].append(timed(gm.click, "fill", sel=first))
        times["resolve"].append(timed(gm.click, "resolve", sel=first))
    return times
