"""Work that can wait: it is done a step at a time, whenever no page is being waited for."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

from pipeline.catalog.remembering import RememberingWorkers
from pipeline.confinement import confined
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.requests import RELOAD, Refusal
from pipeline.web.studio.stopping import Cancelled, explaining_bugs

Result = TypeVar("Result")

PAUSE = 0.1  # seconds after urgent work, in which the page is likely to ask for more
LONGEST_WAIT = 1.0  # for one step, since a waiting request holds one of a browser's few connections
THUMBNAILS, NOTES, FRONTS, INSIDES, WARMING = range(1, 6)  # in order of urgency


class Background:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.workers = RememberingWorkers(1)
        self.workers.check = self.give_way
        self._queue: PriorityQueue[tuple[int, int, Any, Future[Any]]] = PriorityQueue()
        self._turns, self._urgent, self._quiet_from = count(), set[object](), 0.0
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._is_closed = False

    @contextmanager
    def held_back(self) -> Iterator[None]:
        self._urgent.add(mark := object())
        try:
            yield
        finally:
            self._quiet_from = time.monotonic() + PAUSE
            self._urgent.remove(mark)

    def give_way(self, *progress: object) -> None:
        """Called between steps, also as a `Progress`."""
        end = time.monotonic() + LONGEST_WAIT
        while (now := time.monotonic()) < end and (self._urgent or now < self._quiet_from):
            time.sleep(PAUSE / 5)
        if self._is_closed:
            raise Cancelled

    def submit(self, urgency: int, work: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._queue.put((urgency, turn := next(self._turns), work, future))
        if not turn:
            self._thread.start()
        return future

    async def run(self, urgency: int, work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(urgency, work))

    def close(self) -> None:
        self._is_closed = True
        self._queue.put((WARMING + 1, 0, None, Future()))

    def _work(self) -> None:
        for *_, work, future in iter(self._queue.get, None):
            if not work:
                return
            if future.set_running_or_notify_cancel():
                try:
                    self.give_way()
                    with explaining_bugs(), confined(self.studio.bounds):
                        future.set_result(work())
                except Cancelled:
                    future.set_exception(Refusal(409, "These pages have been replaced.", RELOAD))
                except Exception as error:
                    future.set_exception(error)
