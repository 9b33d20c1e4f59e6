"""The routes of previews: making one, and each of its pages as a picture."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.book.cover import TEMPLATES
from pipeline.catalog.remembering import RememberingWorkers
from pipeline.errors import PuzzlepressError
from pipeline.figure import MM
from pipeline.products.preview import Previewer
from pipeline.products.preview.model import CoverView, Preview, View
from pipeline.products.preview.thumbnails import front_in_template, front_in_theme, in_theme
from pipeline.progress import Progress
from pipeline.puzzles.model import Record
from pipeline.web.media import media_type
from pipeline.web.studio.background import NOTES, THUMBNAILS, Background
from pipeline.web.studio.jobs import Job, Jobs, content_at
from pipeline.web.studio.problems import plain_notes, problem_records
from pipeline.web.studio.requests import RELOAD, Answer, Refusal, read_json
from pipeline.web.studio.stopping import Cancelled, explaining_bugs

TASK = "preview"
KEPT_OF_A_CONFIG = 4
MOST_KEPT = 10
GRACE_SECONDS = 0.5  # for a cancelled preview's workers to finish the puzzles in hand
THUMBNAIL_DPI = 40
# A preview never changes, and its address is new each time.
LASTING = {"Cache-Control": "private, max-age=3600, immutable"}


class Asked(BaseModel):
    revision: str


class Kept(NamedTuple):
    path: Path
    preview: Preview


class Previews:
    """One is made at a time, in a thread. Its puzzles are made in other processes."""

    def __init__(self, jobs: Jobs, background: Background) -> None:
        self.studio, self.jobs, self.background = jobs.studio, jobs, background
        self.workers = RememberingWorkers()
        self._previewer, self._maker = Previewer(self.workers), ThreadPoolExecutor(1)
        self._making: Job | None = None
        self._kept: OrderedDict[str, Kept] = OrderedDict()
        self._lock = threading.Lock()

    def close(self) -> None:
        self.workers.halt()
        self._maker.shutdown(wait=False)

    async def start(self, request: Request) -> Response:
        path, revision = self.studio.config(request), (await read_json(request, Asked)).revision
        data = content_at(path, revision)
        for other in self.jobs.running():
            if other.task == TASK:  # also of another book, which it would have to wait for
                other.cancel()
        job = self.jobs.add(path, TASK, revision)
        job.on_cancel = partial(self._halt_soon, job)
        self._maker.submit(job.run, partial(self._make, job, data))
        return await job.answer()

    def _halt_soon(self, job: Job) -> None:
        def halt() -> None:
            if self._making is job:
                self.workers.halt()

        timer = threading.Timer(GRACE_SECONDS, halt)
        timer.daemon = True
        timer.start()

    def _make(self, job: Job, data: bytes) -> Record:
        def progress(task: str, done: int, total: int) -> None:
            job.check()
            job.report(task, done, total)

        def meanwhile(preview: Preview) -> None:
            job.show(self._keep(job, preview))
            urgent.close()  # the rest may take minutes

        self._making, self.workers.check = job, job.check
        with ExitStack() as urgent:
            urgent.enter_context(self.background.held_back())
            try:
                return self._keep(job, self._previewer.preview(job.path, data, progress, meanwhile))
            except RuntimeError:  # which is what workers that were halted say to more work
                job.check()
                raise
            finally:
                self._making = None

    def _keep(self, job: Job, preview: Preview) -> Record:
        job.check()
        with self._lock:
            self._kept[name := token_hex(6)] = Kept(job.path, preview)
            own = [key for key, each in self._kept.items() if each.path == job.path]
            for key in {*own[:-KEPT_OF_A_CONFIG], *list(self._kept)[:-MOST_KEPT]}:
                del self._kept[key]
        return {
            "id": name,
            **_measures(preview),
            "notes": plain_notes(preview.notes, self.studio),
            "cover_problems": problem_records(
                preview.cover_problems, self.studio, job.path, preview.config.source
            ),
        }

    def _named_by(self, request: Request) -> Kept:
        if kept := self._kept.get(request.path_params["id"]):
            return kept
        raise Refusal(404, "These pages have been replaced by newer ones.", RELOAD)

    def page(self, request: Request) -> Response:
        preview, number = self._named_by(request).preview, request.path_params["number"]
        if not 1 <= number <= len(preview.sheets):
            raise Refusal(404, "The book has no such page.", RELOAD)
        with self.background.held_back(), explaining_bugs():
            return picture(preview.page(number).svg(preview.sheets[number - 1].label))

    def cover(self, request: Request) -> Response:
        if not (cover := self._named_by(request).preview.cover):
            raise Refusal(404, "This book has no cover.")
        with self.background.held_back(), explaining_bugs():
            return picture(cover.view.svg("Cover"))

    async def theme(self, request: Request) -> Response:
        def draw(preview: Preview, name: str, progress: Progress) -> View:
            return in_theme(preview, name, self.background.workers, progress)

        return await self._thumbnail(request, draw)

    async def theme_cover(self, request: Request) -> Response:
        return await self._thumbnail(request, lambda shown, name, _: front_in_theme(shown, name))

    async def template(self, request: Request) -> Response:
        def draw(preview: Preview, name: str, progress: Progress) -> View | None:
            return front_in_template(preview, name) if name in TEMPLATES else None

        return await self._thumbnail(request, draw)

    async def _thumbnail(
        self, request: Request, draw: Callable[[Preview, str, Progress], View | None]
    ) -> Response:
        kept, name = self._named_by(request), request.path_params["name"]
        progress = self._while_wanted(kept)

        def work() -> Response:
            progress("", 0, 1)
            if not (view := draw(kept.preview, name, progress)):
                raise Refusal(404, "There is no such picture.")
            return picture(view.svg(name, THUMBNAIL_DPI))

        return await self.background.run(THUMBNAILS, work)

    async def notes(self, request: Request) -> Response:
        kept = self._named_by(request)
        progress = self._while_wanted(kept)

        def work() -> Record:
            path, preview = kept
            try:
                return {"notes": plain_notes(preview.late_notes(progress), self.studio)}
            except PuzzlepressError as error:
                return {
                    "problems": problem_records(error, self.studio, path, preview.config.source)
                }

        found = await self.background.run(NOTES, work)
        return Answer({"notes": [], "problems": [], **found})

    def _while_wanted(self, kept: Kept) -> Progress:
        """Nobody waits for such work once the book has newer pages."""

        def newest() -> Kept | None:
            with self._lock:
                return next((x for x in reversed(self._kept.values()) if x.path == kept.path), None)

        def progress(task: str, done: int, total: int) -> None:
            self.background.give_way()
            if newest() is not at_first:
                raise Cancelled

        at_first = newest()
        return progress

    def routes(self) -> list[Route]:
        return [
            Route("/api/preview", self.start, methods=["POST"]),
            Route("/api/previews/{id}/pages/{number:int}.svg", self.page),
            Route("/api/previews/{id}/cover.svg", self.cover),
            Route("/api/previews/{id}/themes/{name}.svg", self.theme),
            Route("/api/previews/{id}/theme-covers/{name}.svg", self.theme_cover),
            Route("/api/previews/{id}/covers/{name}.svg", self.template),
            Route("/api/previews/{id}/notes", self.notes),
        ]


def picture(svg: str) -> Response:
    return Response(svg, media_type=media_type("picture.svg"), headers=LASTING)


def _measures(preview: Preview) -> Record:
    cover = preview.cover
    return {
        "kind": preview.kind,
        "bound": preview.is_bound,
        "provisional": preview.is_provisional,
        "page_count": len(preview.sheets),
        "puzzle_count": preview.puzzle_count,
        "spine": round(cover.spine / MM, 2) if cover else None,
        "outline": [each._asdict() for each in preview.outline],
        "pages": [
            {
                "label": each.label,
                "width": each.size[0],
                "height": each.size[1],
                "margins": each.margins._asdict(),
                "bleed": each.bleed._asdict(),
            }
            for each in preview.sheets
        ],
        "cover": cover and _cover_measures(cover),
    }


def _cover_measures(cover: CoverView) -> Record:
    figure, bleed = cover.view.figure, cover.view.bleed.top
    return {
        "width": figure.width + 2 * bleed,
        "height": figure.height + 2 * bleed,
        "bleed": bleed,
        "folds": cover.folds,
        "safe": cover.safe,
        "front": cover.front,
    }
