"""1,000 idle streams of one player."""

import asyncio
import resource

import psutil

from tests.bench.camp import CAMP, PARTY, megabytes
from tests.bench.wire import Wire
from tests.serving import Server
from tests.visitor import Visitor

STREAMS = 1000


def run(folder):
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4 * STREAMS, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with Server(folder / "data", CAMP) as server:
        player = Visitor(server.base).join(server.links[1], PARTY[0])
        yield "baseline: none open", _held(server)
        yield f"{STREAMS:,} open", asyncio.run(_while_open(server, Wire(player)))


async def _while_open(server, wire):
    drawn = []
    listening = [
        asyncio.create_task(wire.listen(lambda message: b'"sheet"' in message and drawn.append(1)))
        for _ in range(STREAMS)
    ]
    async with asyncio.timeout(120):
        while len(drawn) < STREAMS:
            await asyncio.sleep(0.5)
    await asyncio.sleep(2)
    assert not any(each.done() for each in listening)
    return _held(server)


def _held(server):
    process = psutil.Process(server.process.pid)
    connections = sum(each.path.endswith("-wal") for each in process.open_files())
    threads = process.num_threads()
    return f"{megabytes(server):.0f} MB, {threads} threads, {connections} database connections"
