"""This process's open streams, and the rendering that keeps them up to date."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.utils.module_loading import import_string

from .audience import Audience, Fragments

logger = logging.getLogger(__name__)
RETRY_SECONDS = 1
Batch = dict[Audience, Fragments | None]


class Renderer(Protocol):
    """Made from a campaign's id. It may keep what play leaves alone: any other change ends it."""

    def batches(self, audiences: set[Audience]) -> Iterable[Batch]: ...


class Stream:
    """Holds only the latest of each fragment, so a slow reader costs no memory."""

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.latest: Fragments = {}
        self.ended = False
        self.revoked = False
        self.stirred = asyncio.Event()

    def end(self, *, revoked: bool = False) -> None:
        self.ended, self.revoked = True, revoked or self.revoked
        self.stirred.set()


class Hub:
    def __init__(self) -> None:
        self.streams: dict[str, set[Stream]] = {}
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stale: set[str] = set()
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        self._renderers: dict[str, Renderer] = {}
        self._threads = ThreadPoolExecutor(2, "live")

    def open(self, audience: Audience) -> Stream:
        self._loop = asyncio.get_running_loop()
        stream = Stream(audience)
        self.streams.setdefault(audience.campaign, set()).add(stream)
        self.refresh(audience.campaign)
        if self.closing:
            stream.end()
        return stream

    def close(self, stream: Stream) -> None:
        campaign = stream.audience.campaign
        self.streams[campaign].discard(stream)
        if not self.streams[campaign]:
            del self.streams[campaign]
            self._renderers.pop(campaign, None)

    def changed(self, campaign: str, play_only: bool) -> None:
        """From any thread."""
        if self._loop and campaign in self.streams:
            self._loop.call_soon_threadsafe(self.refresh, campaign, play_only)

    def shut_down(self) -> None:
        """From a signal handler: the server will not stop while a stream is open."""
        self.closing = True
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._end_all)

    def refresh(self, campaign: str, play_only: bool = False) -> None:
        if campaign not in self.streams:
            return
        if not play_only:
            self._renderers.pop(campaign, None)
        self._stale.add(campaign)
        if campaign not in self._refreshing:
            self._refreshing[campaign] = asyncio.create_task(self._refresh(campaign))

    async def in_thread(self, work: Callable[..., None], *arguments: Any) -> bool:
        """Run work that needs the database. False if the database was not there for it."""
        try:
            await asyncio.get_running_loop().run_in_executor(
                self._threads, _tidily, work, arguments
            )
        except (DatabaseError, InterfaceError) as error:
            logger.warning("Live updates are waiting for the database: %s", error)
            return False
        except Exception:
            # One bad render must not lose the changes that came during it, such as a revoking.
            logger.exception("A live update failed.")
        return True

    async def _refresh(self, campaign: str) -> None:
        """Changes that arrive during a render are covered by one more."""
        try:
            while campaign in self._stale and campaign in self.streams:
                self._stale.discard(campaign)
                audiences = {stream.audience for stream in self.streams[campaign]}
                if campaign not in self._renderers:
                    self._renderers[campaign] = import_string(settings.LIVE_RENDERER)(campaign)
                batches = self._renderers[campaign].batches(audiences)
                if not await self.in_thread(self._render, campaign, batches):
                    self._stale.add(campaign)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._stale.discard(campaign)
            del self._refreshing[campaign]

    def _render(self, campaign: str, batches: Iterable[Batch]) -> None:
        assert self._loop
        for batch in batches:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._deliver, campaign, batch)

    def _deliver(self, campaign: str, batch: Batch) -> None:
        for stream in self.streams.get(campaign, ()):
            if stream.audience not in batch:
                continue
            if (fragments := batch[stream.audience]) is None:
                stream.end(revoked=True)
            else:
                stream.latest |= fragments
                stream.stirred.set()

    def _end_all(self) -> None:
        for streams in self.streams.values():
            for stream in streams:
                stream.end()


def _tidily(work: Callable[..., None], arguments: tuple[Any, ...]) -> None:
    """The connection is not checked beforehand: if it has died, the work is simply tried again."""
    try:
        work(*arguments)
    except Exception:
        connection.close()
        raise


hub = Hub()
