import itertools
import random
import signal
import threading

import httpx

from tests.faults.installation import FIGHT

KILLS = 50


def test_every_acknowledged_command_outlives_kill_9_and_none_is_half_applied(install, database):
    site = install(database)
    server = site.serve(FIGHT)
    gm, both = site.gm_at(server), site.anvils()
    acknowledged = []

    def strike(number):
        gm.click("harm", who=both, amount=number % 100 + 1, request=f"blow-{number}")
        acknowledged.append(number % 100 + 1)

    in_doubt = 0
    for _ in range(KILLS):
        # As a GM would, send again the click that got no answer. It must count once.
        strike(in_doubt)
        killer = threading.Timer(random.uniform(0, 0.25), server.process.kill)
        killer.start()
        for number in itertools.count(in_doubt + 1):
            try:
                strike(number)
            except httpx.TransportError:
                in_doubt = number
                break
        killer.join()
        # It is the server that must recover the file, so look only once it has started.
        server.restart(how=signal.SIGKILL)
        assert site.blows() in (acknowledged, [*acknowledged, in_doubt % 100 + 1])
    if database == "sqlite":
        assert site.query("PRAGMA integrity_check") == [("ok",)]
