"""Every page and dialog, with its empty and error states. Each stop is a name and a page."""

import re

from tests.browser.gm import click, open_percentile_demo, press, rule_on_criticals


def tour(server, gm, new_page):
    yield from _warden(gm)
    yield from _campaign(gm)
    yield from _players(gm, new_page)
    open_percentile_demo(gm, server)
    yield from _percentile(gm)
    yield from _empty_campaign(server, gm)
    for path in ("rules/", "account/", "campaigns/upload/", ""):
        gm.goto(f"{server.base}/{path}")
        yield f"site {path}", gm
    stranger = new_page()
    for name, url in (
        ("sign in", server.base),
        ("spent link", server.links[0]),
        ("not found", f"{server.base}/watch/none/"),
    ):
        stranger.goto(url)
        yield name, stranger


def _dialogs(gm, keys):
    for key in keys:
        press(gm, key)
        gm.wait_for_selector("dialog[open]")
        yield f"dialog {gm.inner_text('dialog[open] h2')}", gm
        press(gm, "Escape")


def _warden(gm):
    yield "warden before initiative", gm
    press(gm, "I", "r")
    rule_on_criticals(gm)
    press(gm, "e", "s")
    yield "warden squad", gm
    yield from _dialogs(gm, "hcxE+GoAdwq?CZ")
    press(gm, "Q", "j", "A")
    gm.fill("#dialog-roll", "101")
    click(gm, "dialog[open] .primary")
    yield "refusal in a dialog", gm
    gm.fill("#dialog-roll", "100")
    click(gm, "dialog[open] .primary")
    press(gm, "r")
    yield "warden critical", gm
    rule_on_criticals(gm)
    press(gm, "P")
    gm.fill("#dialog-pasted", "Concrete Jungle: I take cover and fire my shotgun at Grapeshot.")
    click(gm, "#read")
    yield "posts read", gm
    press(gm, "Escape", "Z")
    click(gm, "dialog[open] .primary")
    yield "summary", gm
    click(gm, "#reopen")


def _campaign(gm):
    gm.click(".place a")
    home = gm.url
    yield "campaign", gm
    gm.click("text=Run again")
    gm.wait_for_selector("#forecast .point", timeout=60_000)
    yield "prepare", gm
    for path in (
        "party/",
        "bestiary/",
        "settings/",
        "conditions/",
        "upload/",
        "party/import/",
        "weapons/",
        "weapons/new/",
    ):
        gm.goto(home + path)
        yield f"campaign {path}", gm
    gm.goto(f"{home}bestiary/")
    gm.click("#results a >> nth=0")
    yield "stat block", gm
    gm.click("a:text('Edit')")
    gm.fill("[name=agility]", "99")
    gm.click(".save button")
    gm.wait_for_selector(".fault")
    yield "sheet editor with an error", gm
    gm.goto(f"{home}players/")
    yield "players", gm


def _players(gm, new_page):
    phone = new_page(390, 844)
    phone.goto(gm.input_value("#invite"))
    yield "invite", phone
    phone.click("text=Old Rivet")
    for tab in ("Sheet", "Log", "Fight"):
        phone.click(f".tabs >> text={tab}")
        yield f"phone {tab}", phone
    phone.goto(f"{phone.url}device/")
    yield "another device", phone
    screen = new_page()
    screen.goto(gm.input_value("#spectator"))
    yield "table view", screen
    gm.goto(re.sub("players/$", "", gm.url))


def _percentile(gm):
    press(gm, "r")
    yield "percentile shifts", gm
    press(gm, "r", "I", "r", "r")
    yield "percentile turn", gm


def _empty_campaign(server, gm):
    gm.goto(f"{server.base}/campaigns/new/")
    yield "new campaign", gm
    gm.fill("[name=name]", "Empty")
    gm.click("main button")
    yield "empty campaign", gm
    home = gm.url
    gm.goto(f"{home}party/")
    yield "empty party", gm
    gm.goto(home)
    gm.fill("[name=name]", "Nobody here")
    gm.click("text=Prepare an encounter")
    gm.wait_for_selector("#forecast .empty")
    yield "empty encounter", gm
