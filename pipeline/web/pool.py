"""Runs the server's work in other processes, so that a slow request holds up no other."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Callable, Iterator, MutableSequence
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

from starlette.exceptions import HTTPException

from pipeline.catalog.workers import start_worker

WORKERS = 2
MAX_WAITING = 16
REPORT_SECONDS = 0.2

# In a worker, what it shares with the server: each slot's ticket, and how far its job has got.
_shared: list[MutableSequence[int]] = []


class Ticket(NamedTuple):
    """A job's `Progress`. It stops the job once nobody is waiting for it."""

    slot: int
    number: int

    def __call__(self, stage: str, done: int, total: int) -> None:
        tickets, counts = _shared
        if tickets[self.slot] != self.number:
            raise CancelledError
        counts[self.slot] = done


def _start(*shared: MutableSequence[int]) -> None:
    start_worker()
    _shared.extend(shared)


class WorkerPool:
    """A bounded queue with processes of its own."""

    def __init__(self) -> None:
        self.executor: ProcessPoolExecutor | None = None
        self.context, self.numbers = multiprocessing.get_context("spawn"), count(1)
        self.tickets: Any = self.context.RawArray("q", MAX_WAITING)
        self.counts: Any = self.context.RawArray("q", MAX_WAITING)

    async def run(self, job: Callable[..., bytes], *arguments: object) -> bytes:
        with self._ticket():
            return await self._submit(job, *arguments)

    async def follow(
        self, job: Callable[..., bytes], *arguments: object
    ) -> AsyncIterator[int | bytes]:
        """How far the job has got, again and again, and last its result. Closing it cancels."""
        with self._ticket() as ticket:
            task = asyncio.create_task(self._submit(job, *arguments, ticket))
            try:
                while not task.done():
                    yield self.counts[ticket.slot]
                    await asyncio.wait([task], timeout=REPORT_SECONDS)
                yield task.result()
            finally:
                task.cancel()

    @contextmanager
    def _ticket(self) -> Iterator[Ticket]:
        slot = next((slot for slot, number in enumerate(self.tickets) if not number), None)
        if slot is None:
            raise HTTPException(503, "The server is busy. Try again in a moment.")
        self.tickets[slot], self.counts[slot] = next(self.numbers), 0
        try:
            yield Ticket(slot, self.tickets[slot])
        finally:
            self.tickets[slot] = 0

    async def _submit(self, job: Callable[..., bytes], *arguments: object) -> bytes:
        self.executor = self.executor or ProcessPoolExecutor(
            WORKERS, self.context, _start, (self.tickets, self.counts)
        )
        try:
            return await asyncio.wrap_future(self.executor.submit(job, *arguments))
        except BrokenExecutor:
            self.close()
            raise HTTPException(503, "A worker stopped. Try again.") from None

    def close(self) -> None:
        if self.executor:
            for process in list(self.executor._processes.values()):
                process.kill()  # nobody waits for their results
            self.executor.shutdown(cancel_futures=True)
        self.executor = None
