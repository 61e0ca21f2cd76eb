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
