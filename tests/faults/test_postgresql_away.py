from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.installation import FIGHT, trouble_in
from tests.visitor import Visitor


@pytest.fixture
def away(postgres, cleanup):
    """Stops PostgreSQL, which the next test gets back whatever happens."""

    def stop(mode):
        postgres.stop(mode)
        cleanup.callback(postgres.restart)

    return stop


def test_a_crash_is_named_and_then_play_and_streams_go_on(install, postgres, away):
    site = install("postgresql")
    server = site.serve(FIGHT)
    gm, both = site.gm_at(server), site.anvils()
    with Visitor(server.base).join(server.links[1], "Anvil").stream() as phone:
        gm.click("harm", who=both, amount=1)
        away("immediate")
        answer = gm.post("do/harm/", who=both, amount=2, request="again")
        assert (answer.status_code, "not answering" in trouble_in(answer)) == (503, True)
        assert gm.get("/health/").status_code == 503
        assert gm.get(server.links[1].removeprefix(server.base)).status_code == 503
        postgres.start()
        gm.click("harm", who=both, amount=2, request="again")
        gm.click("note", text="It is back", public="on")
        assert phone.wait_for("It is back")
    assert (site.blows(), gm.get("/health/").text) == ([1, 2], "ok\n")
    log = server.output.partition("Ctrl-C")[2]
    assert "/join/…" in log
    assert server.links[1].split("/")[-2] not in log


def test_the_first_click_after_a_restart_works_however_many_connections_it_ended(install, postgres):
    site = install("postgresql")
    gm = site.gm_at(site.serve(FIGHT))
    with ThreadPoolExecutor(12) as threads:
        list(threads.map(lambda _: gm.get().raise_for_status(), range(48)))
    postgres.restart()
    gm.click("harm", who=site.anvils(), amount=1)
    assert site.blows() == [1]


def test_a_command_says_so_when_the_database_is_not_there(install, away):
    site = install("postgresql")
    away("fast")
    assert "Cannot open the database" in site.refuses("invite")
    assert "Cannot open the database" in site.refuses("serve", "--port", 0)
