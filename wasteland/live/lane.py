"""Clicks first. Work that only brings an open page up to date gives way to them.

On a busy server, updates then wait and cover several changes at once, and clicks stay quick.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

CLICK_SECONDS = 0.1
"""A request that has taken longer, such as an import, no longer holds updates up."""
MOST_WAIT_SECONDS = 2


class SlowLane:
    def __init__(self) -> None:
        self._clicks: set[object] = set()
        self._clear = asyncio.Event()
        self._single_file = asyncio.Lock()

    @asynccontextmanager
    async def held_up(self) -> AsyncIterator[None]:
        self._clicks.add(click := object())
        self._clear.clear()
        too_long = asyncio.get_running_loop().call_later(CLICK_SECONDS, self._forget, click)
        try:
            yield
        finally:
            too_long.cancel()
            self._forget(click)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        at_latest = asyncio.get_running_loop().time() + MOST_WAIT_SECONDS
        async with self._single_file:
            if self._clicks:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(at_latest):
                        await self._clear.wait()
            yield

    def _forget(self, click: object) -> None:
        self._clicks.discard(click)
        if not self._clicks:
            self._clear.set()


slow_lane = SlowLane()
