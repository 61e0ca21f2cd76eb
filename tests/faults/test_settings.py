import shlex
import shutil
import signal
import subprocess

import pytest

from tests.faults.installation import KEY, link_in
from tests.faults.manual import block
from tests.postgres import free_port
from tests.serving import WASTELAND
from tests.visitor import Visitor

HOSTED = {"WASTELAND_URL": "https://wasteland.example", "WASTELAND_SECRET_KEY": KEY}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WASTELAND_DEBUG", "true"),
        ("WASTELAND_SECRET_KEY", "short"),
        ("WASTELAND_SECRET_KEY", "a" * 60),
        ("WASTELAND_ALLOWED_HOSTS", "wasteland.example, *"),
        ("WASTELAND_TRUSTED_PROXIES", "*"),
        ("WASTELAND_TRUSTED_PROXIES", "0.0.0.0/0"),
        ("WASTELAND_URL", "http://wasteland.example"),
        ("WASTELAND_URL", "https://wasteland.example/game"),
        ("WASTELAND_URL", "https://[wasteland"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("DATABASE_URL", "mysql://127.0.0.1/wasteland"),
    ],
)
def test_an_unsafe_setting_stops_the_start_and_is_named(install, name, value):
    site = install(empty=True)
    assert name in site.refuses("serve", "--port", 0, **HOSTED | {name: value})
    assert not site.file.exists()


def test_unsafe_combinations_stop_the_start(install):
    site = install(empty=True)
    said = site.refuses("serve", "--lan", "--port", 0, "--workers", 2, WASTELAND_DEBUG="true")
    assert "WASTELAND_DEBUG" in said
    assert "needs PostgreSQL" in said
    shared = install("postgresql", empty=True)
    said = shared.refuses("serve", "--port", 0, WASTELAND_URL=HOSTED["WASTELAND_URL"])
    assert "WASTELAND_SECRET_KEY" in said


def test_the_deployment_check_is_clean(install):
    said = install(empty=True).does("check", "--deploy", "--fail-level", "WARNING", **HOSTED)
    assert "no issues" in said


def test_the_data_folder_is_made_even_when_the_key_is_given(install):
    said = install(empty=True).does("invite", **HOSTED)
    assert link_in(said).startswith("https://wasteland.example/sign-in/")


@pytest.mark.parametrize("arguments", [[], ["--lan", "--host", "127.0.0.1"]])
def test_an_unknown_host_is_refused(install, arguments):
    base = install().serve(*arguments).base
    stranger = Visitor(base, headers={"Host": "elsewhere.example"})
    for path in ("/", "/sign-in/", "/health/", "/play/nowhere/stream/", "/static/icon.svg"):
        answer = stranger.get(path)
        assert (answer.status_code, "does not answer to this name" in answer.text) == (400, True)
    assert Visitor(base).get("/health/").text == "ok\n"


def test_the_manuals_unit_is_valid_and_its_command_serves(install, tmp_path):
    port = free_port()
    unit = block("ini", {"/opt/wasteland/bin/wasteland": WASTELAND, "8000": port})
    if shutil.which("systemd-analyze"):
        (tmp_path / "wasteland.service").write_text(unit)
        verify = ["systemd-analyze", "verify", tmp_path / "wasteland.service"]
        verified = subprocess.run(verify, capture_output=True, text=True)
        assert (verified.returncode, "wasteland.service" in verified.stderr) == (0, False)
    [line] = [each for each in unit.splitlines() if each.startswith("ExecStart=")]
    _, verb, *arguments = shlex.split(line)
    site = install("postgresql")
    server = site.server(*arguments, **HOSTED)
    server.port = port
    site.cleanup.enter_context(server)
    assert (verb, Visitor(f"http://127.0.0.1:{port}").get("/health/").text) == ("serve", "ok\n")
    assert server.stop(signal.SIGTERM, timeout=30) == 0
    assert "/sign-in/" not in server.output
