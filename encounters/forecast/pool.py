"""A bounded pool of low-priority processes. They import the rules, and nothing of Django's apps."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from wasteland.rules.forecast.batches import Batch, run_batch
from wasteland.rules.forecast.tally import Tally

MOST_PROCESSES = 8
PULSE_SECONDS = 2.0


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_PROCESSES)


class Pool:
    def __init__(self, processes: int) -> None:
        self.processes = processes
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def tallies(
        self, batches: Iterable[Batch], meanwhile: Callable[[], None] = lambda: None
    ) -> Generator[Tally, None, None]:
        """The running total after each batch. Few are in hand at once, so stopping is quick.

        `meanwhile` is called every so often while a slow batch is awaited.
        """
        total, waiting = Tally(), iter(batches)
        running: deque[Future[Tally]] = deque()
        try:
            while True:
                while len(running) < 2 * self.processes and (batch := next(waiting, None)):
                    running.append(self._started().submit(run_batch, *batch))
                if not running:
                    return
                while not _is_done(running[0]):
                    meanwhile()
                total += running.popleft().result()
                yield total
        except BrokenProcessPool:
            self.close()  # The next forecast starts new processes.
            raise
        finally:
            for each in running:
                each.cancel()

    def close(self) -> None:
        with self._lock:
            if self._executor:
                self._executor.shutdown(cancel_futures=True)
            self._executor = None

    def _started(self) -> ProcessPoolExecutor:
        with self._lock:
            # Spawned: forking a server that has threads is not safe.
            context = multiprocessing.get_context("spawn")
            self._executor = self._executor or ProcessPoolExecutor(
                self.processes, context, _settle_in
            )
            return self._executor


def _is_done(batch: Future[Tally]) -> bool:
    # Not `futures.wait`, which never notices one that the pool's closing has cancelled.
    with suppress(TimeoutError):
        batch.exception(PULSE_SECONDS)
    return batch.done()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
