import signal
import subprocess
import time

from playwright.sync_api import expect

from tests.browser.gm import click, press, round_of
from tests.serving import Server


def test_a_restart_keeps_a_waiting_critical_and_does_not_double_the_demo(serve, sign_in, tolerated):
    tolerated.append("net::ERR_")
    server = serve("--demo")
    page = sign_in(server)
    press(page, "A")
    page.fill("#dialog-roll", "100")
    press(page, "Enter", "r")
    ruling = page.inner_text(".ruling")

    server.restart(how=signal.SIGKILL)
    page.reload()
    assert page.inner_text(".ruling") == ruling
    click(page, "#rule")
    assert round_of(page) == "Round 2"

    page.goto(server.base)
    for campaign in ("Ashes of Route 9", "The Long Thaw"):
        expect(page.get_by_text(campaign)).to_have_count(1)
    page.click("text=Ashes of Route 9")
    expect(page.locator("main .line")).to_have_count(1)


def test_a_busy_port_is_a_plain_message_and_ctrl_c_stops_at_once(
    serve, sign_in, tolerated, tmp_path
):
    tolerated.append("net::ERR_")
    server = serve("--demo")
    sign_in(server)
    second = Server(tmp_path / "second", port=server.port)
    refused = subprocess.run(second.command, env=second.env, capture_output=True, text=True)
    assert refused.returncode == 1
    assert f"Port {server.port} is already in use" in refused.stderr
    assert "Traceback" not in refused.stderr

    # With a browser still connected.
    began = time.monotonic()
    assert server.stop(signal.SIGINT) == 0
    assert time.monotonic() - began < 2
