import os
import shutil
import signal

import pytest
from playwright.sync_api import sync_playwright

from tests.serving import Server

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        reason = "Chromium is not on PATH, so the browser tests cannot run."
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A data folder after a first start, which is most of what a start costs."""
    with Server(tmp_path_factory.mktemp("first") / "data") as server:
        return server.data


@pytest.fixture
def serve(tmp_path, browser, migrated):
    """`serve("--demo")` starts a server on a copy of that folder, until the test ends."""
    servers = []

    def start(*arguments, **options):
        data = shutil.copytree(migrated, tmp_path / f"data-{len(servers)}")
        servers.append(Server(data, *arguments, **options).start())
        return servers[-1]

    yield start
    for server in servers:
        server.stop(signal.SIGKILL)
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def tolerated():
    """Console errors holding one of these pass. A test that cuts the line adds its own."""
    # htmx also complains of a request that leaving the page cut short. One that really failed
    # is reported by the browser as well.
    return ["status of 422", "htmx:afterRequest", "htmx:sendAbort", "htmx:sendError"]


@pytest.fixture
def new_page(browser, serve, tolerated):
    """`new_page()` is a browser with its own cookies. It needs `serve` so as to close first."""
    contexts, errors = [], []

    def watch(page):
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))

    def open_page(width=1440, height=900, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("page", watch)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [error for error in errors if not any(text in error for text in tolerated)] == []


@pytest.fixture
def sign_in(new_page):
    """`sign_in(server)` is the GM's page, where the printed link leads."""

    def follow(server, **options):
        page = new_page(**options)
        page.goto(server.links[0])
        with page.expect_navigation():
            page.click("main button")
        return page

    return follow
