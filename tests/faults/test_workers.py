import signal

import psutil

from tests.faults.installation import FIGHT
from tests.visitor import Visitor


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if "spawn_main" in " ".join(each.cmdline())]


def test_live_updates_cross_workers_and_stopping_ends_them_all(install, cleanup):
    site = install("postgresql")
    server = site.serve(FIGHT, "--workers", 2)
    gm, player = site.gm_at(server), Visitor(server.base).join(server.links[1], "Anvil")
    workers, streams = workers_of(server), []
    assert len(workers) == 2
    for held_back in workers:
        # With one paused, it must be the other that takes the stream.
        held_back.suspend()
        try:
            streams.append(cleanup.enter_context(player.stream()))
        finally:
            held_back.resume()
    assert all(stream.wait_for("Boulder") for stream in streams)
    gm.click("note", text="Heard everywhere", public="on")
    assert all(stream.wait_for("Heard everywhere") for stream in streams)
    assert server.stop(signal.SIGTERM, timeout=30) == 0
    assert not any(each.is_running() for each in workers)


def test_workers_do_not_outlive_a_killed_supervisor(install):
    site = install("postgresql")
    server = site.serve(FIGHT, "--workers", 2)
    site.gm_at(server)
    workers = workers_of(server)
    server.stop(signal.SIGKILL)
    _, left = psutil.wait_procs(workers, timeout=30)
    assert workers
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in left)
