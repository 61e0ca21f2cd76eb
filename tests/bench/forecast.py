"""The forecast of the raider camp."""

import json
import re
import shutil
import time
import tracemalloc
from collections import deque
from contextlib import closing

from playwright.sync_api import sync_playwright

from encounters.forecast.pool import Pool, cores
from tests.bench.bare_loop import bare_loop
from tests.bench.camp import CAMP, ids_in, median, timed
from tests.serving import Server
from tests.visitor import Visitor
from wasteland.rules import engine
from wasteland.rules.commands import Join, Several
from wasteland.rules.dice import SeededDice
from wasteland.rules.encounter_file import reader
from wasteland.rules.fight import Fight
from wasteland.rules.forecast.batches import batches, run_batch
from wasteland.rules.forecast.playout import Tactics

RUNS = 3000
ON_SCREEN = """(button) => new Promise((done) => {
  const start = performance.now(), box = document.querySelector('#forecast');
  let first;
  new MutationObserver((_, watcher) => {
    const margin = box.textContent.match(/±(\\d+)/)?.[1];
    if (margin) first ??= performance.now() - start;
    if (margin <= 3) { watcher.disconnect(); done([first, performance.now() - start]); }
  }).observe(box, {childList: true});
  document.querySelector(button).click();
})"""


def run(folder):
    bare = 10 * RUNS / timed(bare_loop, _camp("warden"), 10 * RUNS) * 1000
    yield "baseline: a bare loop, one core", f"{bare:,.0f} fights a second"
    for rules in ("warden", "percentile"):
        rate = RUNS / timed(_in_this_process, _camp(rules), RUNS) * 1000
        yield (
            f"{rules}, one core",
            f"{rate:,.0f} fights a second ({bare / rate:.1f}× the baseline's time)",
        )
    with closing(Pool(cores())) as pool:
        deque(pool.tallies(batches(_camp("warden"), Tactics(), 200, 0)), 0)
        taken = timed(deque, pool.tallies(batches(_camp("warden"), Tactics(), 2 * RUNS, 0)), 0)
    yield f"warden, {cores()} processes", f"{2 * RUNS / taken * 1000:,.0f} fights a second"
    for runs in (500, 2000):
        tracemalloc.start()
        _in_this_process(_camp("warden"), runs)
        yield f"peak memory, {runs:,} runs", f"{tracemalloc.get_traced_memory()[1] / 1000:.0f} KB"
        tracemalloc.stop()
    with Server(folder / "data", CAMP) as server:
        yield from _on_the_page(Visitor(server.base).sign_in(server.links[0]))


def _camp(rules):
    file = reader.read(json.loads(CAMP.read_text()) | {"rules": rules})
    joins = Several(commands=tuple(Join(combatant=each) for each in file.combatants))
    return engine.apply(Fight(rules=rules, options=file.options), joins, SeededDice(0))[0]


def _in_this_process(fight, runs):
    for batch in batches(fight, Tactics(), runs, 0):
        run_batch(*batch)


def _on_the_page(gm):
    draft, someone = gm.another_tab().submit("copy/"), ids_in(gm.html)[0]
    yield (
        "baseline: a click, with no forecast",
        median([timed(gm.get, "board/", pick=someone) for _ in range(60)]),
    )
    draft.post("forecast/", goal=1)
    time.sleep(0.8)  # For the pool to start.
    during = [timed(gm.get, "board/", pick=someone) for _ in range(60)]
    assert re.search("hx-get=.forecast/", draft.get("forecast/").text)
    yield "a click, during one", median(during)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-gpu"],
        )
        page = browser.new_page()
        page.context.add_cookies(
            [
                {"name": name, "value": value, "url": gm.base}
                for name, value in gm.client.cookies.items()
            ]
        )
        page.goto(draft.url())
        times = []
        for button in 4 * ("One more", "One fewer"):
            page.wait_for_selector("#forecast .chart:has(.point)")
            page.wait_for_selector("#forecast [hx-get]", state="detached")
            times.append(page.evaluate(ON_SCREEN, f"[aria-label='{button}']"))
    yield (
        "from a change of roster to a first chance on screen",
        median([first for first, _ in times]),
    )
    yield "and to ±3 points", median([sharp for _, sharp in times])
