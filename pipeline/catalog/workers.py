"""Runs pure functions on batches, in order, on one core, on all of them, or on a cluster."""

import mmap
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack
from functools import partial
from typing import Any, Self, TypeVar

from pipeline.confinement import Bounds, confine, current_bounds
from pipeline.errors import CheckError, Problem, described, refuse
from pipeline.guard import whole_number

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 256
MAX_WINDOWS_JOBS = 61  # it can wait on no more processes than this
SOLO_SECONDS = 0.15  # work that ends sooner is not worth starting processes for
BATCH_SECONDS = 0.08
MAX_BATCH = 4096
CLUSTER_TIMEOUT = 10
POOL_BYTES = 48 << 20  # for the stacks of its threads, with room to spare


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Timing decides only the size of batches and where they run, never a result."""

    def __init__(self, jobs: int | None = None, scheduler: str | None = None) -> None:
        if jobs is not None:
            jobs = whole_number(jobs, MAX_JOBS, "The number of jobs cannot be {}.")
        self.jobs = jobs or core_count()
        if sys.platform == "win32":
            self.jobs = min(self.jobs, MAX_WINDOWS_JOBS)
        self._solo_seconds = 0.0
        self._executor: Executor | None = None
        self._closing = ExitStack()
        if scheduler:
            self._join_cluster(scheduler)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def each(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        return self.batches(partial(_apply, function), items)

    def batches(
        self, function: Callable[[Any], list[Result]], items: Sequence[object]
    ) -> Iterator[Result]:
        """Call the function on slices of the items, and chain its results in order."""
        pending: deque[Future[tuple[list[Result], float]]] = deque()
        start, size, bounds = 0, 1, current_bounds()
        try:
            while start < len(items) or pending:
                executor = self._pool(len(items) - start)
                if executor:
                    while start < len(items) and len(pending) < 3 * self.jobs:
                        share = min(size, 1 + (len(items) - start) // (2 * self.jobs))
                        # The pool would pickle it later, in a thread, and hang if that failed.
                        task = pickle.dumps((function, items[start : start + share], bounds))
                        pending.append(executor.submit(_run, task))
                        start += share
                    results, pace = pending.popleft().result()
                else:
                    results, pace = _timed(function, items[start : start + size])
                    start += size
                    self._solo_seconds += pace * size
                size = max(1, min(MAX_BATCH, 2 * size, int(BATCH_SECONDS / max(pace, 1e-9))))
                yield from results
        except BrokenExecutor:
            mend = "The machine may be short of memory. Run it again, perhaps with --jobs 1."
            raise CheckError(
                Problem("A worker process died, so the run was stopped.", mend)
            ) from None
        finally:
            for future in pending:
                future.cancel()

    def _pool(self, left: int) -> Executor | None:
        if not self._executor and min(self.jobs, left) > 1 and self._solo_seconds > SOLO_SECONDS:
            if not _has_room_for_a_pool():
                self.jobs = 1
                return None
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            # Forking is quick and needs no main guard in a script, but is unsafe beside threads.
            alone = sys.platform == "linux" and threading.active_count() == 1
            context = multiprocessing.get_context("fork" if alone else "spawn")
            self._executor = ProcessPoolExecutor(self.jobs, context, start_worker)
            # Batches are short, so waiting for those under way is prompt.
            self._closing.callback(self._executor.shutdown, cancel_futures=True)
        return self._executor

    def _join_cluster(self, address: str) -> None:
        if not (isinstance(address, str) or hasattr(address, "scheduler_address")):
            cause = f"The scheduler cannot be {described(address)}."
            raise refuse(cause, "Give its address as text.")
        try:
            from distributed import Client
        except ImportError:
            mend = "Install puzzlepress with its 'cluster' extra."
            raise refuse("--scheduler needs Dask.", mend) from None
        try:
            client = self._closing.enter_context(Client(address, timeout=CLUSTER_TIMEOUT))
            client.wait_for_workers(1, timeout=CLUSTER_TIMEOUT)
        except (OSError, ValueError):
            self._closing.close()
            mend = "Check the address, and that the scheduler has workers."
            raise refuse(f"No Dask cluster answered at {address}.", mend) from None
        self._executor = client.get_executor(pure=False)
        self.jobs = sum(client.nthreads().values())


def _has_room_for_a_pool() -> bool:
    """One that cannot start its threads hangs, and the work may well fit without it."""
    try:
        mmap.mmap(-1, POOL_BYTES).close()
    except OSError:
        return False
    return True


def _apply(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [function(item) for item in items]


def _run(task: bytes) -> tuple[list[Any], float]:
    return _timed(*pickle.loads(task))


def _timed(
    function: Callable[[Any], list[Result]], items: Sequence[object], bounds: Bounds | None = None
) -> tuple[list[Result], float]:
    confine(bounds)
    started = time.perf_counter()
    return function(items), (time.perf_counter() - started) / len(items)


def start_worker(bounds: Bounds | None = None) -> None:
    """Leave Ctrl-C to the parent, never outlive it, and keep within its bounds."""
    import multiprocessing

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    confine(bounds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        threading.Thread(target=follow_parent, daemon=True).start()
    except (RuntimeError, MemoryError):  # the pool would print a traceback; the parent explains
        os._exit(1)
