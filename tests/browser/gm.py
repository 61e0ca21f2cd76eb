"""What a GM does at the dashboard, each waiting for the server's answer."""

from tests.serving import EXAMPLES

RAIDER_CAMP = EXAMPLES / "warden-the-raider-camp.json"
MOST_ROUNDS = 60


def settle(page):
    page.wait_for_function("() => !document.querySelector('.htmx-request')", polling=10)


def click(page, selector):
    page.locator(selector).first.click()
    settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def shows(page, selector):
    return page.locator(selector).count() > 0


def is_over(page):
    return shows(page, "#reopen")


def round_of(page):
    return page.inner_text(".round")


def rule_on_criticals(page):
    while shows(page, "#rule"):
        press(page, "r")


def page_loads(page):
    """A list that grows with every full page load from now on."""
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    return loads


def open_percentile_demo(page, server):
    page.goto(server.base)
    page.click("text=The Long Thaw")
    page.click("text=The quarry pens")
    page.wait_for_url("**/encounters/*/")
