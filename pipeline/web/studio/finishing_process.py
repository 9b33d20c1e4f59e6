"""A finishing task in a process of its own, which can be stopped until it replaces a file."""

import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from pipeline.config.load import read_config
from pipeline.confinement import Bounds, confined
from pipeline.errors import CheckError, Problem, PuzzlepressError
from pipeline.progress import Progress
from pipeline.web.studio.finishing_tasks import TASKS, Options, Outcome
from pipeline.web.studio.stopping import Cancelled, explaining_bugs

POLL_SECONDS = 0.05
GRACE_SECONDS = 2.0  # to clear up, before it is killed
NICENESS = 5  # previews come first
REPLACING = ("os.rename", "os.link")  # the audit events by which new files take their places
DIED = Problem(
    "The work stopped before its end.", "The machine may be short of memory. Try it again."
)


class TaskRequest(NamedTuple):
    task: str
    options: Options
    path: Path  # from the working folder, as a command would be given it
    data: bytes
    bounds: Bounds


def carry_out(request: TaskRequest, progress: Progress, stopping: Event) -> Outcome:
    """The process is spawned, and has no threads, so its own workers can be forked."""
    context = multiprocessing.get_context("spawn")
    inbox, outbox = context.Pipe(duplex=False)
    is_saving = context.RawValue("b", False)
    process = context.Process(target=_main, args=(request, outbox, is_saving))
    with inbox:
        with outbox:
            process.start()
        try:
            return _follow(process, inbox, is_saving, progress, stopping)
        finally:
            process.join(GRACE_SECONDS)
            process.kill()
            process.join()


def _follow(
    process: BaseProcess, inbox: Connection, is_saving: Any, progress: Progress, stopping: Event
) -> Outcome:
    deadline = None
    while True:
        if stopping.is_set() and not is_saving.value:
            if deadline is None:
                deadline = time.monotonic() + GRACE_SECONDS
                process.terminate()
            elif time.monotonic() > deadline:
                process.kill()
        was_alive, message = process.is_alive(), None
        with suppress(EOFError, OSError):
            if not inbox.poll(POLL_SECONDS) and was_alive:
                continue
            message = inbox.recv() if inbox.poll() else None
        if isinstance(message, Outcome):
            return message
        if isinstance(message, PuzzlepressError):
            raise message
        if message is None:
            raise Cancelled if deadline else CheckError(DIED)
        progress(*message)


def _main(request: TaskRequest, outbox: Connection, is_saving: Any) -> None:
    def stop(*_: object) -> None:
        if not is_saving.value:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise Cancelled

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        """From then on it runs to its end, so 'cancelled' always means that nothing changed."""
        if event in REPLACING and not isinstance(arguments[1], int):
            target = Path(os.path.realpath(os.fsdecode(arguments[1])))
            if target.suffix != ".pyc" and target.is_relative_to(request.bounds.folder):
                is_saving.value = True

    def progress(*step: object) -> None:
        try:
            outbox.send(step)
        except OSError:  # the studio has gone
            stop()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.nice(NICENESS)
    sys.addaudithook(watch)
    with suppress(Cancelled, OSError):
        signal.signal(signal.SIGTERM, stop)
        try:
            with explaining_bugs(), confined(request.bounds):
                config = read_config(request.path, request.data)
                outcome = TASKS[request.task](config, request.options, progress)
            outbox.send(outcome)
        except PuzzlepressError as error:
            outbox.send(error)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
