import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import tour


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_no_violation_on_any_page(serve, sign_in, new_page, tolerated, theme):
    tolerated.append("status of 404")
    server, axe, found = serve("--demo"), Axe(), []
    for name, page in tour(server, sign_in(server), new_page):
        page.emulate_media(color_scheme=theme)
        found += (
            f"{name}: {violation['id']} at {violation['nodes'][0]['html'][:140]}"
            for violation in axe.run(page).response["violations"]
        )
    assert not found, "\n".join(found)
