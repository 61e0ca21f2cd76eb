import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import DEMO_LEGS, first_run

pytestmark = pytest.mark.slow

# Preloading would inline the admin's imported styles, which the content security policy forbids.
OPTIONS = {"resultTypes": ["violations"], "preload": False}
# The admin's links fade from one theme's colour to the other's.
FINISH_FADING = "() => document.getAnimations().forEach((each) => each.cancel())"


def violations(stops):
    axe, found = Axe(), []
    for name, page in stops:
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            page.evaluate(FINISH_FADING)
            found += (
                f"{name}, {theme}: {violation['id']} at {violation['nodes'][0]['html'][:140]}"
                for violation in axe.run(page, options=OPTIONS).response["violations"]
            )
    return "\n".join(found)


@pytest.mark.parametrize("leg", DEMO_LEGS)
def test_axe_finds_no_violation_in_the_demo(serve, sign_in, new_page, tolerated, leg):
    tolerated.append("status of 404")
    server = serve("--demo")
    found = violations(leg(server, sign_in(server), new_page))
    assert not found, found


def test_axe_finds_no_violation_in_an_empty_install(serve, sign_in, new_page, tolerated):
    tolerated.append("status of 404")
    server = serve(env={"WASTELAND_OPEN_REGISTRATION": "true"})
    found = violations(first_run(server, sign_in(server), new_page))
    assert not found, found
