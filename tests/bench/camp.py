"""The raider camp, as the benches need it."""

import json
import re
import statistics
import time

import psutil

from tests.serving import EXAMPLES

CAMP = EXAMPLES / "warden-the-raider-camp.json"
PARTY = ("Concrete Jungle", "Velvet Dusk", "Amber Gale", "Brass Tack", "Tin Whistle")


def endless_camp(folder, *, times=1, rules="warden", extra_heroes=()):
    """Nobody goes down and no critical waits, so every round is a whole one."""
    camp = json.loads(CAMP.read_text())
    cast = camp["combatants"] + [camp["combatants"][0] | {"name": name} for name in extra_heroes]
    camp["combatants"] = [
        each
        | {
            "hp": 900_000,
            "name": each["name"]
            if copy == 0
            else f"{each['name'].split()[0]} {100 * copy + place}",
        }
        for copy in range(times)
        for place, each in enumerate(cast)
    ]
    camp["rules"] = rules
    camp["options"] = {"criticals": "auto"} if rules == "warden" else {"harm": "hit_points"}
    camp["steps"] = [{"do": "initiative"}]
    path = folder / f"camp-{rules}-{times}.json"
    path.write_text(json.dumps(camp))
    return path


def ids_in(html):
    return re.findall(r'id="row-(\w+)"', html)


def timed(work, *arguments, **fields):
    start = time.perf_counter()
    work(*arguments, **fields)
    return 1000 * (time.perf_counter() - start)


def median(times):
    return f"{statistics.median(times):.1f} ms"


def megabytes(server):
    process = psutil.Process(server.process.pid)
    return (
        sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 2**20
    )
