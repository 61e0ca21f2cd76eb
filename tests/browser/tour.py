"""Every page and dialog, with its empty and error states.

A leg starts from a new server with its GM signed in, and yields a name and a page at each stop.
"""

import re

from playwright.sync_api import expect

from tests.browser.gm import click, open_percentile_demo, press, rule_on_criticals

SHEET = "Name: Tally Mark\nRace: Unicorn\nS 4 P 7 E 5 C 6 I 8 A 6 L 4\nGuns: 40\nLikes: apples"
TABLE = "Name,Level,HP,DT,Guns,Weapon,Damage,AP\nRaider,2,55,4,30,Pipe rifle,14+2d6,2"


def warden(server, gm, new_page):
    yield "before initiative", gm
    press(gm, "I", "r")
    rule_on_criticals(gm)
    press(gm, "e", "s")
    yield "squad", gm
    yield from _dialogs(gm, "hcxE+GoAdwq?CZ")
    yield from _menu_dialogs(gm, "#menu", "Options")
    yield from _menu_dialogs(gm, "#forum", "Deadline")
    click(gm, ".roll .fix:visible")
    yield "correction", gm
    _close(gm)
    press(gm, "Q")
    click(gm, "[data-row]:text-is('Old Rivet')")  # The sturdiest: a raider may be down by now.
    press(gm, "A")
    gm.fill("#dialog-roll", "101")
    click(gm, "dialog[open] .primary")
    yield "refusal in a dialog", gm
    gm.fill("#dialog-roll", "100")
    click(gm, "dialog[open] .primary")
    press(gm, "r")
    gm.fill("#multiplier", "lots")
    press(gm, "Enter")
    expect(gm.locator(".ruling #fault")).to_be_visible()
    yield "critical, with a refusal", gm
    click(gm, "#rule")
    rule_on_criticals(gm)
    yield from _dialogs(gm, "M")
    press(gm, "P")
    gm.fill("#dialog-pasted", "Concrete Jungle: I take cover and fire my shotgun at Grapeshot.")
    click(gm, "#read")
    yield "posts read", gm
    _close(gm)
    press(gm, "C")
    gm.select_option("dialog[open] [name=record]", "link")
    gm.wait_for_function("() => document.querySelector('#post-1').value.includes('/rolls/')")
    record = re.search(r"/rolls/[\w/-]+/", gm.input_value("#post-1"))[0]
    _close(gm)
    click(gm, "#menu summary")
    click(gm, "#show-odds")
    yield "chance from here", gm
    press(gm, "Z")
    click(gm, "dialog[open] .primary")
    yield "summary", gm
    gm.goto(server.base + record)
    yield "record of rolls", gm


def percentile(server, gm, new_page):
    open_percentile_demo(gm, server)
    yield "before initiative", gm
    yield from _dialogs(gm, "gd")
    yield from _menu_dialogs(gm, "#menu", "Options")
    press(gm, "r")
    _type(gm, "[name=by]", "99")
    expect(gm.locator(".roller #fault")).to_be_visible()
    yield "shifts, with a refusal", gm
    press(gm, "r", "I", "r", "r")
    yield "turn", gm
    yield from _dialogs(gm, "hxEAdq")


def interruption(server, gm, new_page):
    open_percentile_demo(gm, server)
    _choose(gm, ties="tens", initiative="reshift")
    press(gm, "d")
    for number, die in enumerate(gm.locator("dialog[open] [placeholder]").all()):
        die.fill("51" if number in (0, 4) else "95")
    click(gm, "dialog[open] .primary")
    press(gm, "r", "I")
    yield "simultaneous", gm
    click(gm, "text=Interrupt")
    expect(gm.locator("#log")).to_contain_text("is interrupted")
    yield "interrupted", gm
    # With no queues nobody falls, so the round is always three groups' turns.
    press(gm, "e", "Q", "p", "Q", "r", "r", "r")
    expect(gm.locator("#announce")).to_be_visible()
    yield "shifted each round", gm
    _choose(gm, initiative="reroll")
    press(gm, "r", "r", "r", "r")
    expect(gm.locator("#initiative")).to_be_visible()
    yield "rolled each round", gm


def campaign(server, gm, new_page):
    gm.click(".place a")
    home = gm.url
    yield "encounters", gm
    gm.click("text=Rename")
    yield "rename", gm
    gm.goto(home)
    gm.click("text=Run again")
    gm.wait_for_selector("#forecast .point", timeout=60_000)
    yield "prepare", gm
    yield from _pages(gm, home, "settings/ conditions/")
    gm.fill("[name=name]", " ")
    _submit(gm, "text=Keep it")
    yield "conditions, with an error", gm
    gm.goto(f"{home}upload/")
    gm.set_input_files("[name=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"{"})
    _submit(gm, "text=Open it")
    yield "upload, with an error", gm
    gm.goto(f"{home}party/")
    click(gm, "text=Rest everyone")
    yield "party", gm
    for label in ("Use", "Give"):
        click(gm, f"button:text-is('{label}')")
        yield from _open_dialog(gm)
    gm.click("#board h2 a >> nth=0")
    yield "character", gm
    gm.goto(f"{home}party/import/")
    yield from _importing(gm, SHEET)
    _submit(gm, "[name=correct]")
    yield "import, field by field", gm


def bestiary(server, gm, new_page):
    gm.click(".place a")
    home = gm.url
    yield from _pages(gm, home, "weapons/new/ weapons/")
    gm.click("#results a >> nth=0")
    yield "weapon", gm
    yield from _pages(gm, home, "bestiary/new/ bestiary/?q=nothing bestiary/")
    gm.click("[popovertarget]")
    yield "export", gm
    press(gm, "Escape")
    gm.click("#results a >> nth=0")
    yield "stat block", gm
    gm.click("a:text('Edit')")
    gm.fill("[name=agility]", "99")
    _submit(gm, ".save .primary")
    yield "editor, with an error", gm
    gm.goto(f"{home}bestiary/import/")
    yield from _importing(gm, TABLE.replace("2d6", "lots"), TABLE)


def admin(server, gm, new_page):
    home = f"{server.base}/admin/"
    yield from _pages(gm, home, "./ characters/ characters/statblock/?q=nothing")
    for model in ("accounts/user", "characters/item", "characters/weapon", "characters/statblock"):
        yield from _pages(gm, home, f"{model}/add/ {model}/")
        _submit(gm, "#result_list tbody th a >> nth=0")
        yield f"{model} form", gm
    entry = gm.url.removesuffix("change/")
    gm.click("#skills-group .add-row a")
    gm.fill("[name=agility]", "99")
    gm.fill("[name=weapons-0-damage]", "lots")
    _submit(gm, "[name=_save] >> nth=0")
    yield "form, with errors", gm
    yield from _pages(gm, entry, "history/ delete/")
    gm.goto(f"{home}characters/statblock/import/")
    yield from _importing(gm, TABLE.replace("2d6", "lots"), TABLE)
    _submit(gm, "[name=save]")
    yield "imported", gm
    yield from _pages(gm, home, "./ auth/group/ auth/group/add/")


def phones(server, gm, new_page):
    gm.click(".place a")
    gm.goto(f"{gm.url}players/")
    phone = new_page(390, 844)
    phone.goto(gm.input_value("#invite"))
    _submit(phone, "text=Make them")
    yield "invite, with an error", phone
    _submit(phone, "text=Old Rivet")
    click(phone, ".dock .weapon[hx-post]")
    for tab in ("Sheet", "Log", "Fight"):
        phone.click(f".tabs >> text={tab}")
        yield tab, phone
    yield from _phone_dialogs(phone)
    yield from _pages(phone, phone.url, "device/")
    newcomer = new_page(390, 844)
    newcomer.goto(gm.input_value("#invite"))
    newcomer.fill("[name=name]", "Tally Mark")
    _submit(newcomer, "text=Make them")
    yield "make a character", newcomer
    newcomer.fill("[name=agility]", "99")
    _submit(newcomer, ".save .primary")
    yield "editor, with an error", newcomer
    newcomer.fill("[name=agility]", "6")
    _submit(newcomer, ".save .primary")
    yield "not in the fight", newcomer
    gm.reload()
    yield "players", gm
    screen = new_page()
    screen.goto(gm.input_value("#spectator"))
    yield "table view", screen
    _submit(gm, "li:has-text('Tally Mark') button")
    newcomer.wait_for_selector("h1:has-text('no place')")
    yield "seat freed", newcomer


def percentile_phone(server, gm, new_page):
    open_percentile_demo(gm, server)
    fight = gm.url
    gm.click(".place a")
    gm.goto(f"{gm.url}players/")
    phone, screen = new_page(390, 844), new_page()
    phone.goto(gm.input_value("#invite"))
    screen.goto(gm.input_value("#spectator"))
    _submit(phone, "text=Marigold Static")
    gm.goto(fight)
    press(gm, "r")
    _type(phone, "[name=by]", "99")
    yield "shift, with a refusal", phone
    press(gm, "r")
    phone.wait_for_selector("#at")
    click(phone, ".dock .weapon[hx-post]")
    yield "called shot", phone
    yield from _phone_dialogs(phone)
    press(gm, "I", "g")
    for tab in ("Fight", "Sheet", "Log"):
        phone.click(f".tabs >> text={tab}")
        yield f"{tab}, after a round", phone
    yield "table view", screen


def first_run(server, gm, new_page):
    yield "no campaign", gm
    yield from _pages(gm, f"{server.base}/", "rules/ campaigns/upload/ account/")
    _submit(gm, "text=Invite another GM")
    yield "invitation", gm
    stranger = new_page()
    stranger.goto(gm.input_value("#invitation"))
    yield "invited", stranger
    yield from _pages(stranger, f"{server.base}/", "register/ watch/none/ sign-in/")
    stranger.fill("[name=username]", "nobody")
    stranger.fill("[name=password]", "wrong")
    _submit(stranger, "main button")
    yield "sign in, with an error", stranger
    stranger.goto(server.links[0])
    yield "spent link", stranger
    yield from _pages(gm, f"{server.base}/", "campaigns/new/")
    gm.fill("[name=name]", "Empty")
    _submit(gm, "main button")
    home = gm.url
    yield from _pages(gm, home, "./ party/ party/new/ players/")
    stranger.goto(gm.input_value("#spectator"))
    yield "table view with no fight", stranger
    stranger.goto(gm.input_value("#invite"))
    yield "invite with no character", stranger
    gm.goto(home)
    gm.fill("[name=name]", "Nobody here")
    gm.click("text=Prepare an encounter")
    gm.wait_for_selector("#forecast .empty")
    yield "empty encounter", gm
    click(gm, "#begin")
    yield "empty encounter, started", gm


DEMO_LEGS = (warden, percentile, interruption, campaign, bestiary, admin, phones, percentile_phone)


def _pages(page, home, paths):
    for path in paths.split():
        page.goto(home + path)
        yield path, page


def _submit(page, selector):
    with page.expect_navigation():
        page.click(selector)


def _choose(gm, **options):
    click(gm, "#menu summary")
    click(gm, "#menu button:text-is('Options')")
    for name, value in options.items():
        gm.select_option(f"dialog[open] [name={name}]", value)
    click(gm, "dialog[open] .primary")


def _type(page, selector, text):
    page.locator(selector).first.fill(text)
    press(page, "Tab")


def _open_dialog(page):
    yield f"dialog {page.inner_text('dialog[open] h2')}", page
    _close(page)


def _close(page):
    press(page, "Escape")
    # A closed dialog's field keeps the focus until the next frame, and would take the next key.
    page.wait_for_function("() => !document.activeElement.closest('dialog')")


def _dialogs(gm, keys):
    for key in keys:
        press(gm, key)
        yield from _open_dialog(gm)


def _menu_dialogs(page, menu, *labels):
    for label in labels:
        click(page, f"{menu} summary")
        click(page, f"{menu} button:has-text('{label}')")
        yield from _open_dialog(page)


def _phone_dialogs(phone):
    click(phone, ".dock button:text-is('Item')")
    yield from _open_dialog(phone)
    yield from _menu_dialogs(phone, "#more", "post", "miss", "Another", "Say", "check")


def _importing(page, *texts):
    yield "import", page
    for number, text in enumerate(texts, 1):
        page.fill("[name=text]", text)
        page.click("button:has-text('Read it')")
        page.wait_for_selector(".importer .refused" if number < len(texts) else "[name=save]")
        page.wait_for_load_state()
        yield f"import, preview {number}", page
