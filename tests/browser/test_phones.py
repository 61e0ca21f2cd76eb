"""A GM and two phones, against a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gm import click, open_percentile_demo, press, shows

TOO_SMALL = """() => [...document.querySelectorAll("a, button, summary, select")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""
CUT_SHORT = """() => [...document.querySelectorAll(".dock .weapon .f")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""


def join(new_page, invite, width=390, height=844):
    phone = new_page(width, height)
    phone.goto(invite)
    with phone.expect_response("**/stream/"):
        phone.locator("button.weapon").first.click()
    return phone


def percentile_invite(gm, server):
    gm.goto(server.base)
    gm.click("text=The Long Thaw")
    gm.goto(f"{gm.url}players/")
    invite = gm.input_value("#invite")
    open_percentile_demo(gm, server)
    return invite


@pytest.mark.parametrize("rules", ["warden", "percentile"])
def test_two_phones_play_a_round_and_one_loses_its_network(
    serve, sign_in, new_page, tolerated, rules
):
    tolerated.append("net::ERR_")
    server = serve("--demo")
    gm = sign_in(server)
    invite = server.links[1] if rules == "warden" else percentile_invite(gm, server)
    steady, shaky = join(new_page, invite), join(new_page, invite, 320, 568)
    click(gm, "#initiative")
    if rules == "percentile":
        click(shaky, "text=Earliest")
        expect(shaky.get_by_text("Earliest")).to_have_attribute("aria-pressed", "true")
        click(gm, "#announce")
    for phone in (steady, shaky):
        click(phone, ".dock .weapon[hx-post]")
        click(phone, "#ready")
        assert phone.evaluate(TOO_SMALL) == phone.evaluate(CUT_SHORT) == []
    shaky.context.set_offline(True)
    expect(shaky.locator("#offline")).to_be_visible()
    for _ in range(30):
        if "2" in gm.inner_text(".round") or shows(gm, "#reopen"):
            break
        press(gm, "r")
    expect(steady.locator("#top")).to_contain_text("Round 2")
    expect(shaky.locator("#top")).to_contain_text("Round 1")
    shaky.context.set_offline(False)
    expect(shaky.locator("#top")).to_contain_text("Round 2")
    expect(shaky.locator("#offline")).to_be_hidden()
    expect(shaky.locator("#round-1 summary").first).to_contain_text("2 attacks")


def test_a_push_disturbs_neither_typing_nor_scrolling(serve, sign_in, new_page):
    server = serve("--demo")
    gm, phone = sign_in(server), join(new_page, server.links[1], 320, 568)
    click(phone, "text=More…")
    click(phone, "text=Say something")
    phone.keyboard.type("Half a tho")
    phone.locator(".fight").evaluate("(tab) => { tab.scrollTop = 40; }")
    click(gm, "#initiative")
    expect(phone.locator(".cue")).to_contain_text("Your turn")
    phone.keyboard.type("ught")
    assert phone.input_value("#dialog-words") == "Half a thought"
    assert phone.locator(".fight").evaluate("(tab) => tab.scrollTop") == 40
    assert len(re.findall(rb"/Type /Page\b", phone.pdf())) == 1


def test_a_freed_seat_is_told_at_once_and_ctrl_c_waits_for_no_stream(
    serve, sign_in, new_page, tolerated
):
    tolerated += ["status of 404", "net::ERR_"]
    server = serve("--demo")
    gm, phone = sign_in(server), join(new_page, server.links[1])
    gm.goto(phone.url.replace("/play/", "/campaigns/") + "players/")
    expect(gm.locator("#board .state")).to_have_text("Connected")
    gm.click("text=Free the seat")
    expect(phone.locator("h1")).to_contain_text("no place at this table", timeout=3000)
    another = join(new_page, server.links[1])
    assert server.stop(timeout=5) == 0
    assert "graceful shutdown exceeded" not in server.output
    expect(another.locator("#offline")).to_be_visible()


def test_a_gm_s_click_does_not_wait_for_the_page_to_catch_up(serve, sign_in, new_page):
    server = serve("--demo")
    gm = sign_in(server)
    phone = join(new_page, server.links[1])
    unanswered = []
    gm.route("**/board/*", unanswered.append, times=1)
    with gm.expect_request(lambda request: request.headers.get("hx-trigger") == "catch-up"):
        click(phone, "#ready")
    gm.keyboard.press("w")
    expect(gm.locator("#dialog")).to_be_visible()
    expect(gm.locator(".status")).to_contain_text("1 of 4")
