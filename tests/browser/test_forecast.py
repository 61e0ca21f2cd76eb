from playwright.sync_api import expect

from tests.browser.gm import RAIDER_CAMP, click


def test_the_forecast_follows_the_roster(serve, sign_in):
    server = serve(RAIDER_CAMP)
    page = sign_in(server)
    page.click(".place a")
    page.click("text=Run again")
    expect(page.locator("#chance")).to_contain_text("%", timeout=60_000)
    for _ in range(5):
        click(page, "[aria-label='One fewer']")
    expect(page.locator(".verdict")).to_contain_text("A walkover", timeout=60_000)
    page.close()
    assert server.stop() == 0


def test_adding_enemies_leaves_the_search_and_its_results_as_they_are(serve, sign_in):
    page = sign_in(serve(RAIDER_CAMP))
    page.click(".place a")
    page.click("text=Run again")
    page.fill("#shelf-q", "feral")
    expect(page.locator("#shelf")).not_to_contain_text("Grapeshot")
    found = page.inner_text("#shelf")
    click(page, "#shelf >> text=+3")
    expect(page.locator(".work")).to_contain_text("1–3")
    assert (page.input_value("#shelf-q"), page.inner_text("#shelf")) == ("feral", found)
