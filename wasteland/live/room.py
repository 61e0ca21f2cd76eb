"""One campaign's open streams, and the rendering that keeps them up to date."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from functools import partial
from typing import Protocol

from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string

from .audience import Audience, Fragments
from .lane import slow_lane
from .threads import in_thread

LULL_SECONDS = 0.05
RENDERER_SECONDS = 10
"""How long one lasts on SQLite, where no word comes of what a command line changes."""
_WRITING_SECONDS = 0.002
Batch = dict[Audience, Fragments | None]
"""None ends the streams of someone who is no longer let in."""


class Renderer(Protocol):
    """Made from a campaign's id. It may keep what play leaves alone: any other change ends it."""

    def render(self, audiences: set[Audience]) -> tuple[Batch, Callable[[], Batch] | None]:
        """What is urgent, and a way to render the rest if any of that has changed."""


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


class Room:
    def __init__(self, campaign: str) -> None:
        self.campaign = campaign
        self.streams: set[Stream] = set()
        self._renderer: Renderer | None = None
        self._made_at = 0.0
        self._on_sqlite = connection.vendor == "sqlite"
        self._stale = asyncio.Event()
        self._standing_aside: list[threading.Event] = []
        self._task = asyncio.create_task(self._keep_up())

    @property
    def audiences(self) -> set[Audience]:
        return {stream.audience for stream in self.streams}

    def stir(self, play_only: bool, sent: threading.Event | None) -> None:
        if not play_only:
            self._renderer = None
        if sent:
            self._standing_aside.append(sent)
        self._stale.set()

    def close(self) -> None:
        self._task.cancel()

    async def _keep_up(self) -> None:
        """Changes that arrive during a render are covered by one more."""
        while await self._stale.wait():
            async with self._turn():
                self._stale.clear()
                waiting, self._standing_aside = self._standing_aside, []
                rendering = partial(self._current_renderer().render, self.audiences)
                urgent, rest = await in_thread(rendering, patient=True) or ({}, None)
            self._deliver(urgent)
            for sent in waiting:
                asyncio.get_running_loop().call_later(_WRITING_SECONDS, sent.set)
            if rest and await self._lull():
                async with self._turn():
                    # It would word new lines of the log by what was secret before them.
                    if not self._stale.is_set():
                        self._deliver(await in_thread(rest, patient=True) or {})

    def _turn(self) -> AbstractAsyncContextManager[None]:
        """On SQLite it is the click that gives way: see `Hub.changed`."""
        return nullcontext() if self._on_sqlite else slow_lane.turn()

    async def _lull(self) -> bool:
        """The click's own answer comes before the rest, and so does another change."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LULL_SECONDS):
                await self._stale.wait()
        return not self._stale.is_set()

    def _current_renderer(self) -> Renderer:
        expired = self._on_sqlite and time.monotonic() > self._made_at + RENDERER_SECONDS
        if self._renderer is None or expired:
            self._renderer = import_string(settings.LIVE_RENDERER)(self.campaign)
            self._made_at = time.monotonic()
        return self._renderer

    def _deliver(self, batch: Batch) -> None:
        for stream in self.streams:
            if stream.audience not in batch:
                continue
            if (fragments := batch[stream.audience]) is None:
                stream.end(revoked=True)
            elif not fragments.items() <= stream.latest.items():
                stream.latest |= fragments
                stream.stirred.set()
