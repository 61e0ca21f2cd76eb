"""50 tables of a GM and five phones, each acting once a second: PostgreSQL, two workers.

It lasts BENCH_MINUTES (10), with BENCH_TABLES (50). A table's round is five players' attacks,
then the GM's orders to the enemies, then the resolving. As the real page does, a GM's asks for
the board after each player's click.
"""

import asyncio
import gzip
import os
import re
import statistics
import time

from tests.bench.camp import PARTY, endless_camp, ids_in, megabytes
from tests.bench.wire import Wire
from tests.postgres import Postgres
from tests.serving import Server
from tests.visitor import Visitor

SECONDS = int(60 * float(os.environ.get("BENCH_MINUTES", 10)))
TABLES = int(os.environ.get("BENCH_TABLES", 50))


def run(folder):
    with Postgres() as cluster:
        database = {"DATABASE_URL": cluster.new_database()}
        with Server(folder / "data", endless_camp(folder), "--workers", 2, env=database) as server:
            owner = Visitor(server.base).sign_in(server.links[0])
            campaign = re.search(r'href="(/campaigns/\w+/)"', owner.html)[1]
            tables = [Table(owner, campaign, number) for number in range(TABLES + 1)]
            times, _ = asyncio.run(_evening(server, tables[:1], 21))
            yield "baseline: one table", _spread(times)
            times, memory = asyncio.run(_evening(server, tables[1:], SECONDS))
            yield f"{TABLES} tables, {len(times):,} clicks in {SECONDS} s", _spread(times)
            lags = [lag for each in tables[1:] for lag in each.lags]
            yield "from a player's tap to the GM's new board", _spread(lags)
            yield "errors", sum(each.errors for each in tables) + server.output.count("Traceback")
            yield "commands lost or doubled", sum(each.lost() for each in tables)
            yield (
                "phones not showing their table's last round",
                sum(each.behind() for each in tables),
            )
            yield (
                "memory of all processes, at each tenth",
                " ".join(f"{each:.0f}" for each in memory) + " MB",
            )


class Table:
    def __init__(self, owner, campaign, number):
        gm = owner.another_tab().submit(f"{campaign}copy/")
        fight = re.search(r'href="(/encounters/\w+/)"', gm.html)[1]
        invite = re.search(r'id="invite" value="([^"]+)"', gm.open("players/").html)[1]
        self.page = gm.open(fight)
        self.gm, self.first_revision = Wire(gm), self.revision()
        self.target = re.search(r'id="row-(\w+)" class="[^"]*enemy', gm.html)[1]
        self.selected = ids_in(gm.html)[0]
        # Each table is its own household, as a proxy would say, and so has its own rate limits.
        household = {"X-Forwarded-For": f"127.0.1.{number + 1}"}
        self.phones = [
            Wire(Visitor(gm.base, headers=household).join(invite, name)) for name in PARTY
        ]
        self.rounds_shown, self.log_shown = {}, ""
        self.accepted = self.errors = 0
        self._gm_busy, self._tapped, self.lags = False, None, []
        self._asking = set()

    def revision(self):
        return int(re.search(r'data-revision="(\d+)"', self.page.get("board/").text)[1])

    def listen(self):
        def phone_heard(phone):
            def heard(message):
                if found := re.search(rb">Round (\d+)</b>", message[:1500]):
                    self.rounds_shown[phone] = int(found[1])

            return heard

        def gm_heard(message):
            if b"revision" in message and not self._gm_busy:
                self._asking.add(task := asyncio.create_task(self._catch_up()))
                task.add_done_callback(self._asking.discard)

        return [self.gm.listen(gm_heard), *(each.listen(phone_heard(each)) for each in self.phones)]

    async def _catch_up(self):
        tapped = self._tapped
        self.errors += await self._ask(self.gm, "board/?", "GET", "catch-up") != 200
        if tapped:
            self.lags.append(1000 * (time.monotonic() - tapped))

    async def _ask(self, wire, path, *how):
        """As its page would, a GM's request says what is selected and which log is shown."""
        if wire is not self.gm:
            return await wire.ask(path)
        status = await wire.ask(f"{path}sel={self.selected}&log_shown={self.log_shown}", *how)
        found = re.search(rb'"log_shown" value="(\w+)"', gzip.decompress(wire.answer))
        self.log_shown = found[1].decode()
        return status

    async def play(self, start, seconds, times):
        clicks = [(each, f"do/attack/?target={self.target}") for each in self.phones]
        clicks += [(self.gm, "do/fill/?"), (self.gm, "do/resolve/?")]
        for second in range(seconds):
            await asyncio.sleep(start + second - time.monotonic())
            wire, path = clicks[second % len(clicks)]
            self._gm_busy = wire is self.gm
            self._tapped = began = time.monotonic()
            status = await self._ask(wire, path)
            times.append(1000 * (time.monotonic() - began))
            self.accepted += status == 200
            self.errors += status != 200

    def lost(self):
        return abs(self.revision() - self.first_revision - self.accepted)

    def behind(self):
        last = int(re.search(r'class="round">Round (\d+)', self.page.get("board/").text)[1])
        return sum(self.rounds_shown.get(each) != last for each in self.phones)


async def _evening(server, tables, seconds):
    listening = [asyncio.create_task(each) for table in tables for each in table.listen()]
    await asyncio.sleep(2 + len(tables) / 10)
    times, memory, now = [], [], time.monotonic()
    # Tables are spread over a round's seven seconds, as strangers' would be.
    playing = asyncio.gather(
        *(table.play(now + 7 * n / len(tables), seconds, times) for n, table in enumerate(tables))
    )
    while not playing.done():
        await asyncio.wait([playing], timeout=(seconds + 7) / 10)
        memory.append(megabytes(server))
    await playing
    await asyncio.sleep(3)
    assert not any(each.done() for each in listening)
    return times, memory


def _spread(times):
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.0f} ms, 95% under {slow:.0f} ms"
