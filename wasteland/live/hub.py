"""This process's open streams, by campaign."""

import asyncio
import threading

from .audience import Audience
from .room import Room, Stream

HEAD_START_SECONDS = 0.03


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None

    def open(self, audience: Audience) -> Stream:
        self._loop = asyncio.get_running_loop()
        if audience.campaign not in self.rooms:
            self.rooms[audience.campaign] = Room(audience.campaign)
        stream = Stream(audience)
        self.rooms[audience.campaign].streams.add(stream)
        self.refresh(audience.campaign)
        if self.closing:
            stream.end()
        return stream

    def close(self, stream: Stream) -> None:
        room = self.rooms[stream.audience.campaign]
        room.streams.discard(stream)
        if not room.streams:
            self.rooms.pop(stream.audience.campaign).close()

    def audiences(self, campaign: str) -> set[Audience]:
        return self.rooms[campaign].audiences if campaign in self.rooms else set()

    def refresh(
        self, campaign: str, play_only: bool = False, sent: threading.Event | None = None
    ) -> None:
        if room := self.rooms.get(campaign):
            room.stir(play_only, sent)

    def changed(self, campaign: str, play_only: bool) -> None:
        """From a request's thread, which then stands aside until the urgent part is on its way.

        Otherwise the two would take turns, and both the phones and its own answer would be late.
        """
        if self._loop and campaign in self.rooms:
            sent = threading.Event()
            self._loop.call_soon_threadsafe(self.refresh, campaign, play_only, sent)
            sent.wait(HEAD_START_SECONDS)

    def shut_down(self) -> None:
        """From a signal handler: the server will not stop while a stream is open."""
        self.closing = True
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._end_all)

    def _end_all(self) -> None:
        for room in self.rooms.values():
            for stream in room.streams:
                stream.end()


hub = Hub()
