"""Workers for a long session: they keep their processes, and make no puzzle twice."""

import multiprocessing
import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import takewhile
from typing import Any

from pipeline.catalog.workers import SOLO_SECONDS, Result, Workers, start_worker
from pipeline.confinement import Bounds, current_bounds
from pipeline.errors import CheckError, Problem

MOST_KEPT = 12_000  # results
MOST_PROCESSES = 8
NICENESS = 5  # pages are drawn meanwhile, and come first


class RememberingWorkers(Workers):
    """A result is kept under all that its pure function was given, so it cannot go stale.

    One thread uses them at a time; any may `halt` them. `check` may raise to stop the work.
    """

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__(jobs)
        self.jobs = min(self.jobs, MOST_PROCESSES)
        self.check: Callable[[], None] = lambda: None
        self._kept: OrderedDict[Hashable, dict[Any, Any]] = OrderedDict()
        self._size = 0
        self._processes: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def batches(
        self, function: Callable[[Any], list[Result]], items: Sequence[object]
    ) -> Iterator[Result]:
        key, done = _identity(function), 0
        known = self._kept.get(key, {})
        if known:
            self._kept.move_to_end(key)
        for mark in takewhile(known.__contains__, map(_identity, items)):
            yield known[mark]
            done += 1
        self.check()
        try:
            for item, result in zip(
                items[done:], super().batches(function, items[done:]), strict=True
            ):
                if not isinstance(result, Problem):  # which tells where its item was read
                    self._keep(key, _identity(item), result)
                self.check()
                yield result
        except CheckError:  # a process died, and the next work needs new ones
            self.halt()
            raise

    def _keep(self, key: Hashable, item: object, result: object) -> None:
        known = self._kept.setdefault(key, {})
        self._kept.move_to_end(key)
        if item not in known and len(known) < MOST_KEPT:
            known[item] = result
            self._size += 1
        while self._size > MOST_KEPT:
            self._size -= len(self._kept.popitem(last=False)[1])

    def _pool(self, left: int) -> Executor | None:
        return self.start() if self._solo_seconds > SOLO_SECONDS else self._processes

    def start(self) -> Executor | None:
        """They are spawned, since forking is unsafe beside threads."""
        with self._lock:
            if not self._processes and self.jobs > 1:
                context = multiprocessing.get_context("spawn")
                self._processes = ProcessPoolExecutor(
                    self.jobs, context, _start, (current_bounds(),)
                )
                for _ in range(self.jobs):  # each of these starts a process
                    self._processes.submit(int)
            return self._processes

    def halt(self) -> None:
        """End the processes in the middle of their work. Others start when they are needed."""
        with self._lock:
            pool, self._processes = self._processes, None
        if pool:
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown()


def _start(bounds: Bounds | None) -> None:
    start_worker(bounds)
    with suppress(AttributeError, OSError):
        os.nice(NICENESS)
    import_module("pipeline.catalog.draw")


def _identity(value: Any) -> Hashable:
    """Equal for values that are alike. One that cannot be compared is like no other."""
    if isinstance(value, partial):
        return value.func, _identity(value.keywords), *map(_identity, value.args)
    with suppress(TypeError):
        hash(value)
        return (value,)
    if isinstance(value, dict | list | tuple):
        return type(value), *map(_identity, value.items() if isinstance(value, dict) else value)
    return object()
