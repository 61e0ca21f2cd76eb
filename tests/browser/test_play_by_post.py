import json
from importlib.resources import files

import pytest

from tests.browser.gm import click, press, rule_on_criticals

THREAD = """\
Concrete Jungle — Today at 9:12 PM
Draw the hunting rifle (1 AP), then two shots at Grapeshot (6 AP).

Tin Whistle — Today at 9:30 PM
((Sorry for the wait!)) Tin Whistle fires her beam rifle at Raider 2 and takes cover.

Juniper Ash — Today at 10:02 PM
"Stay down, Rivet!" I hit Raider 1 with a magic bolt, then back away.
"""


@pytest.fixture
def camp(tmp_path):
    """The demo, with nobody frail enough for the dice to cut their turn short."""
    fight = json.loads((files("encounters") / "demo" / "raider-camp.json").read_bytes())
    fight["combatants"] = [each | {"hp": 9000} for each in fight["combatants"]]
    (tmp_path / "camp.json").write_text(json.dumps(fight))
    return tmp_path / "camp.json"


def test_three_posts_and_a_standing_order_become_the_rounds_bbcode(serve, sign_in, camp):
    page = sign_in(serve(camp), timezone_id="Asia/Tokyo", permissions=["clipboard-read"])
    click(page, "#forum summary")
    click(page, "#deadline")
    page.fill("#dialog-deadline", "2020-01-02T20:00")
    page.get_by_label("If Old Rivet").select_option("attack")
    click(page, "dialog[open] .primary")
    assert page.get_attribute("local-time", "datetime") == "2020-01-02T11:00:00+00:00"

    press(page, "P")
    page.fill("#dialog-pasted", THREAD)
    click(page, "#read")
    assert page.locator(".post").count() == 3
    assert page.locator(".post.asks").count() == 0
    click(page, "#confirm")
    assert "Missing: Old Rivet (attack the nearest in order)." in page.inner_text(".due")

    press(page, "i")
    click(page, "#resolve-late")
    rule_on_criticals(page)
    press(page, "C")
    page.fill("#dialog-narration", "The barricade goes quiet.")
    page.wait_for_function("() => document.querySelector('#post-1').value.includes('barricade')")
    page.click("[data-copies=post-1]")

    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied.startswith("[b][u]The raider camp: round 1[/u][/b]\nThe barricade goes quiet.")
    assert "[b]Old Rivet[/b] follows a standing order" in copied
    assert "draws Hunting rifle; Hunting rifle at Grapeshot" in copied
    assert "[b]Tin Whistle[/b] Beam rifle at Raider 2" in copied
    assert "[spoiler]" in copied
