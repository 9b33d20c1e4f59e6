"""Work that outlasts a request: its state as the page polls it, and how it is cancelled."""

import asyncio
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.config.source import MAX_MEGABYTES
from pipeline.confinement import confined
from pipeline.errors import PuzzlepressError
from pipeline.files import read_bytes
from pipeline.puzzles.model import Record
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.problems import problem_records
from pipeline.web.studio.requests import RELOAD, Answer, Refusal
from pipeline.web.studio.revisions import revision_of
from pipeline.web.studio.stopping import Cancelled, explaining_bugs

WAIT_SECONDS = 0.25
MOST_KEPT = 40  # jobs that have ended, beside the latest of each task


class Job:
    def __init__(self, studio: Studio, path: Path, task: str, revision: str) -> None:
        self.studio, self.path, self.task, self.revision = studio, path, task, revision
        self.id, self.state = secrets.token_hex(6), "running"
        self.progress: Record | None = None
        self.problems: list[Record] = []
        self.result: Record | None = None
        self._told: Record | None = None
        self.stopping = threading.Event()
        self.on_cancel: Callable[[], None] = lambda: None
        self.news: Future[None] = Future()  # done once there is a result to hurry to the page

    def check(self) -> None:
        if self.stopping.is_set():
            raise Cancelled

    def report(self, task: str, done: int, total: int) -> None:
        self.progress = {"task": task, "done": done, "total": total}

    def show(self, result: Record) -> None:
        """While it is still running."""
        self.result, news, self.news = result, self.news, Future()
        news.set_result(None)

    def cancel(self) -> None:
        if self.state == "running" and not self.stopping.is_set():
            self.stopping.set()
            self.on_cancel()

    def run(self, work: Callable[[], Record]) -> None:
        """In any thread. Whatever happens in the work, the job ends."""
        result, state = None, "failed"
        try:
            self.check()
            with explaining_bugs(), confined(self.studio.bounds):
                try:
                    result, state = work(), "done"
                except PuzzlepressError as error:
                    self.check()  # stopping its workers may be what went wrong
                    self.problems = problem_records(error, self.studio, self.path)
        except Cancelled:
            state = "cancelled"
        except PuzzlepressError as error:
            self.problems = problem_records(error, self.studio)
        finally:
            self.result, self.progress, self.state = result, None, state
            self.on_cancel = lambda: None
            self.news.set_result(None)

    async def answer(self) -> Response:
        """As soon as there is news, and else after a short wait."""
        news = self.news
        if self.state == "running" and self.result is self._told:
            await asyncio.wait([asyncio.wrap_future(news)], timeout=WAIT_SECONDS)
        record = self.record()
        self._told = record["result"]
        return Answer(record)

    def record(self) -> Record:
        names = ("id", "task", "revision", "state", "progress", "problems", "result")
        return {name: getattr(self, name) for name in names}


class Jobs:
    """Only the server's own thread changes these."""

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.latest: dict[tuple[Path, str], Job] = {}  # by config and task
        self._all: OrderedDict[str, Job] = OrderedDict()

    def add(self, path: Path, task: str, revision: str) -> Job:
        job = self.latest[path, task] = Job(self.studio, path, task, revision)
        self._all[job.id] = job
        old = [each for each in self._all.values() if self.latest[each.path, each.task] is not each]
        for each in old[:-MOST_KEPT]:
            del self._all[each.id]
        return job

    def running(self) -> list[Job]:
        return [each for each in self._all.values() if each.state == "running"]

    def cancel_all(self) -> None:
        for job in self.running():
            job.cancel()

    def named_by(self, request: Request) -> Job:
        if job := self._all.get(request.path_params["id"]):
            return job
        raise Refusal(404, "The studio no longer knows of this work.", RELOAD)

    def routes(self) -> list[Route]:
        async def follow(request: Request) -> Response:
            job = self.named_by(request)
            if request.method == "DELETE":
                job.cancel()
            return await job.answer()

        return [Route("/api/jobs/{id}", follow, methods=["GET", "DELETE"])]


def content_at(path: Path, revision: str) -> bytes:
    """The very bytes that the work is done on, whatever is saved meanwhile."""
    data = read_bytes(path, MAX_MEGABYTES)
    if revision_of(data) != revision:
        mend = "Look over the new version, and try again."
        raise Refusal(409, "The book has been changed since this was asked for.", mend)
    return data
