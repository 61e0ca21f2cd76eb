"""Clicks first. Work that only brings an open page up to date gives way to them.

On a busy server, updates then wait and cover several changes at once, and clicks stay quick.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

MOST_WAIT_SECONDS = 0.25


class SlowLane:
    def __init__(self) -> None:
        self._clicks = 0
        self._clear = asyncio.Event()
        self._single_file = asyncio.Lock()

    @asynccontextmanager
    async def held_up(self) -> AsyncIterator[None]:
        self._clicks += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._clicks -= 1
            if not self._clicks:
                self._clear.set()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        at_latest = asyncio.get_running_loop().time() + MOST_WAIT_SECONDS
        async with self._single_file:
            if self._clicks:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(at_latest):
                        await self._clear.wait()
            yield


slow_lane = SlowLane()
