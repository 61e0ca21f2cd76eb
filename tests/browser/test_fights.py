from playwright.sync_api import expect

from tests.browser.gm import (
    MOST_ROUNDS,
    click,
    is_over,
    open_percentile_demo,
    page_loads,
    press,
    round_of,
    rule_on_criticals,
    shows,
)


def test_the_warden_demo_is_fought_to_its_end_without_a_page_load(serve, sign_in):
    page = sign_in(serve("--demo"))
    loads = page_loads(page)
    for _ in range(MOST_ROUNDS):
        # The enemies go first: a hidden one must fire before the party can aim at it.
        for side in ("#all-enemies", "button:text-is('Party')"):
            click(page, side)
            click(page, "#spread")
        click(page, "#resolve")
        while shows(page, "#rule"):
            click(page, "#rule")
        if is_over(page):
            break
    expect(page.locator("#work h2.xl")).to_contain_text(["The party"])
    expect(page.locator("#work tbody tr")).to_have_count(page.locator(".unit").count())
    place = page.locator("#undo").bounding_box()
    click(page, "#undo")
    assert not is_over(page)
    assert page.locator("#undo").bounding_box() == place
    click(page, "#redo")
    assert is_over(page)
    assert loads == []


def test_an_ambush_is_run_to_its_end(serve, sign_in):
    server = serve("--demo")
    page = sign_in(server)
    open_percentile_demo(page, server)
    loads = page_loads(page)
    click(page, "#ambush")
    page.locator("#dialog").get_by_role("checkbox", name="Marigold Static").check()
    click(page, "#dialog .primary")
    click(page, "[aria-label='Shift all enemies'] >> text=Latest")
    click(page, "#announce")
    assert round_of(page) == "Surprise round"
    # Dusty Sprocket is Quick Witted, and so has a turn too.
    if page.inner_text(".unit.now .name") == "Dusty Sprocket":
        click(page, "#resolve")
    expect(page.locator(".unit.now .name")).to_have_text("Marigold Static")

    click(page, ".loc.left-foreleg")
    page.fill("#own-die", "20")
    press(page, "Enter")
    expect(page.locator("#log")).to_contain_text("left foreleg")
    expect(page.locator("#log")).to_contain_text("Die 20, hit")

    for _ in range(MOST_ROUNDS * 3):
        if shows(page, "#initiative"):
            # After the surprise round everyone rolls afresh.
            press(page, "r", "r")
        # Someone with no attack left to make stops the queues, and has their turn ended.
        press(page, "I")
        press(page, "r" if shows(page, "#resolve:has-text('End turn')") else "g")
        if is_over(page):
            break
    assert is_over(page)
    assert loads == []


def test_a_whole_fight_needs_no_mouse(serve, sign_in):
    page = sign_in(serve("--demo"))
    press(page, "?")
    expect(page.locator("#keys")).to_be_visible()
    press(page, "Escape", "w")
    # Every letter here is also a key, and none may fire.
    page.keyboard.type("rules")
    press(page, "Tab", "Tab", "Enter")
    expect(page.locator("#log")).to_contain_text("rules")
    assert round_of(page) == "Round 1"

    press(page, "t", "a")
    expect(page.locator(".unit.selected")).not_to_contain_text("Nothing queued")
    for _ in range(MOST_ROUNDS):
        press(page, "I", "r")
        rule_on_criticals(page)
        if is_over(page):
            break
    assert is_over(page)
