"""From the GM's click to the last of six phones' screens, in Chromium.

"Changed" is when the page holds the news, and "painted" is the end of its next frame. Here six
phones, the GM's browser and the server take turns on this machine's cores.
"""

import shutil

from playwright.sync_api import sync_playwright

from tests.bench.camp import PARTY, endless_camp, median
from tests.browser.gm import click, press, settle
from tests.serving import Server

TRIES = 21
CLOCK = "performance.timeOrigin + performance.now()"
WATCH = f"""() => {{
    const watcher = new MutationObserver(() => {{
        if (window.shown) return;
        const times = window.shown = [{CLOCK}];
        requestAnimationFrame(() => setTimeout(() => times.push({CLOCK})));
    }});
    for (const part of document.querySelectorAll('#top, .fight'))
        watcher.observe(part, {{subtree: true, characterData: true, childList: true}}) }}"""
TRANSFERRED = (
    """() => performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
)
BARE_FETCH = """async () => {
    const start = performance.now(); await fetch('/health/'); return performance.now() - start }"""


def run(folder):
    camp = endless_camp(folder, extra_heroes=["Sixth Pony"])
    with Server(folder / "data", camp) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-gpu"],
        )
        door = browser.new_context().new_page()
        door.goto(server.links[0])
        door.click("main button")
        gm = _fresh(browser, door, 1440, 900)
        yield "the GM's first load", f"{gm.evaluate(TRANSFERRED) / 1000:.0f} KB"
        phones = []
        for name in (*PARTY, "Sixth Pony"):
            door = browser.new_context().new_page()
            door.goto(server.links[1])
            door.click(f"text={name}")
            phones.append(_fresh(browser, door, 390, 844))
            phones[-1].evaluate(WATCH)
        yield "a phone's first load", f"{phones[0].evaluate(TRANSFERRED) / 1000:.0f} KB"
        yield (
            "baseline: the GM's page fetches /health/",
            median([gm.evaluate(BARE_FETCH) for _ in range(TRIES)]),
        )
        click(gm, ".unit.party .name")
        clicks = {"a hero is hurt": [_hurt(gm, phones) for _ in range(TRIES)]}
        press(gm, "p")
        clicks["the party queues a move"] = [
            _spread(gm, phones, "[data-key=m]", after="u") for _ in range(TRIES)
        ]
        clicks["a whole round resolves"] = [
            _spread(gm, phones, "#resolve", before="I") for _ in range(TRIES)
        ]
        clicks["all of those clicks"] = [each for times in clicks.values() for each in times]
        for name, times in clicks.items():
            changed, painted = map(median, zip(*times, strict=True))
            yield name, f"changed in {changed}, painted in {painted}"


def _fresh(browser, door, width, height):
    """The same page and cookies, with nothing cached."""
    door.wait_for_selector("#board")
    context = browser.new_context(
        storage_state=door.context.storage_state(), viewport={"width": width, "height": height}
    )
    page = context.new_page()
    page.goto(door.url)
    page.evaluate("() => document.fonts.ready")
    door.context.close()
    return page


def _hurt(gm, phones):
    press(gm, "h")
    gm.fill("#dialog-amount", "7")
    return _spread(gm, phones, "dialog[open] .danger")


def _spread(gm, phones, button, before=(), after=()):
    press(gm, *before)
    gm.wait_for_timeout(300)
    for phone in phones:
        phone.evaluate("() => window.shown = null")
    start = gm.evaluate(
        f"() => {{ const now = {CLOCK}; document.querySelector('{button}').click(); return now }}"
    )
    gm.wait_for_timeout(400)
    settle(gm)
    shown = [phone.evaluate("() => window.shown") for phone in phones]
    assert min(shown)[0] > start
    press(gm, *after)
    return [max(times) - start for times in zip(*shown, strict=True)]
