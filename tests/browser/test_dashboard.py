from playwright.sync_api import expect

from tests.browser.gm import RAIDER_CAMP, click, press, round_of, rule_on_criticals, settle

FIRST_LOAD_BYTES = 150_000


def test_nine_enemies_take_three_clicks_and_the_same_again_two(serve, sign_in):
    page = sign_in(serve(RAIDER_CAMP))
    page.evaluate("window.clicks = 0; addEventListener('click', (e) => { clicks += e.isTrusted })")

    def clicks_for(*buttons):
        for button in buttons:
            if button == "#resolve":
                expect(page.locator(".unit.enemy .state.queued")).to_have_count(9)
            click(page, button)
        count = page.evaluate("() => { const count = clicks; clicks = 0; return count }")
        rule_on_criticals(page)
        return count

    assert clicks_for("#all-enemies", "#spread", "#resolve") <= 6
    assert round_of(page) == "Round 2"
    assert clicks_for("#repeat-all", "#resolve") <= 2
    expect(page.locator("#round-2 .fold")).to_contain_text(["Raiders"])


def test_a_double_click_and_a_second_tab_resolve_one_round(serve, sign_in):
    page = sign_in(serve(RAIDER_CAMP))
    other = page.context.new_page()
    # A tab that has not heard the news.
    stream = page.get_attribute("[data-stream]", "data-stream")
    other.route(lambda url: stream in url, lambda route: route.fulfill(status=204))
    other.goto(page.url)
    # Slow enough for the first click to be answered before the second.
    page.dblclick("#resolve", delay=150)
    settle(page)
    assert round_of(page) == "Round 2"

    click(other, "#resolve")
    expect(other.locator("#refusal")).to_contain_text("already moved on")
    page.reload()
    assert round_of(page) == round_of(other) == "Round 2"


def test_the_raider_camp_fits_the_screen_and_the_page_budget(serve, sign_in, new_page):
    server = serve(RAIDER_CAMP)
    first = sign_in(server)
    press(first, "I", "r")
    rule_on_criticals(first)

    # Another browser, so that nothing is cached.
    page = new_page(storage_state=first.context.storage_state())
    page.goto(first.url)
    page.evaluate("document.fonts.ready")
    loaded = page.evaluate(
        "performance.getEntries().filter((e) => e.transferSize)"
        ".map((e) => [e.name, e.transferSize])"
    )
    assert all(address.startswith(server.base) for address, _ in loaded)
    assert any(address.endswith(".woff2") for address, _ in loaded)
    assert sum(size for _, size in loaded) < FIRST_LOAD_BYTES, loaded

    expect(page.locator(".unit")).to_have_count(14)
    for scroller in ("html", "#order"):
        assert page.locator(scroller).evaluate("(box) => box.scrollHeight <= box.clientHeight")
    for width, height in ((820, 1180), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_weapon_stays_under_the_mouse_and_a_refusal_keeps_what_was_typed(serve, sign_in):
    page = sign_in(serve(RAIDER_CAMP))
    place = page.locator("#weapon-1").bounding_box()
    for _ in range(8):
        click(page, "#weapon-1")
        assert page.locator("#weapon-1").bounding_box() == place
    click(page, "#weapon-1")
    expect(page.locator("#refusal")).to_contain_text("AP")

    press(page, "Q", "A")
    page.fill("#dialog-roll", "101")
    press(page, "Enter")
    expect(page.locator("#dialog")).to_contain_text("1 to 100, not 101")
    expect(page.locator("#dialog-roll")).to_have_value("101")
