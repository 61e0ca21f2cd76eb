"""Clicks first. Work that only brings an open page up to date gives way to them.

On a busy server, updates then wait and cover several changes at once, and clicks stay quick.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

HOLD_SECONDS = 0.1
"""Whatever takes longer, such as an import or a wait for the database, holds nobody else up."""
MOST_WAIT_SECONDS = 2


class SlowLane:
    def __init__(self) -> None:
        self._clicks = 0
        self._clear = asyncio.Event()
        self._single_file = asyncio.Lock()

    @asynccontextmanager
    async def overtaking(self) -> AsyncIterator[None]:
        """For a click, which never waits."""
        self._clicks += 1
        self._clear.clear()
        with _briefly(self._overtaken):
            yield

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        at_latest = asyncio.get_running_loop().time() + MOST_WAIT_SECONDS
        await self._single_file.acquire()
        with ExitStack() as waiting:
            waiting.callback(self._single_file.release)
            if self._clicks:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(at_latest):
                        await self._clear.wait()
            with _briefly(waiting.close):
                yield

    def _overtaken(self) -> None:
        self._clicks -= 1
        if not self._clicks:
            self._clear.set()


@contextmanager
def _briefly(let_go: Callable[[], None]) -> Iterator[None]:
    """Let go once: when the block ends, or when it has taken too long."""
    with ExitStack() as held:
        held.callback(let_go)
        held.callback(asyncio.get_running_loop().call_later(HOLD_SECONDS, held.close).cancel)
        yield


slow_lane = SlowLane()
