"""The player's server. The engine runs in other processes, so a slow request holds up no other."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from pathlib import PurePath
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pipeline.catalog.workers import start_worker
from pipeline.config.settings import PER_PAGE
from pipeline.errors import PuzzlepressError, listed
from pipeline.locales import LANGUAGES
from pipeline.products.playlist import Lettering, PlayerPuzzle
from pipeline.puzzles.ids import parse_id, tidy_id
from pipeline.web import data, jobs

WORKERS = 2  # in each pool
MAX_WAITING = 16  # in each pool
MAX_PAGES = 10
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".pdf": "application/pdf",
}
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}


class WorkerPool:
    """A bounded queue with processes of its own."""

    def __init__(self) -> None:
        self.executor: ProcessPoolExecutor | None = None
        self.waiting = 0

    async def run(self, job: Callable[..., bytes], *arguments: object) -> bytes:
        if self.waiting >= MAX_WAITING:
            raise HTTPException(503, "The server is busy. Try again in a moment.")
        self.executor = self.executor or ProcessPoolExecutor(
            WORKERS, multiprocessing.get_context("spawn"), start_worker
        )
        self.waiting += 1
        try:
            return await asyncio.wrap_future(self.executor.submit(job, *arguments))
        except BrokenExecutor:
            self.close()
            raise HTTPException(503, "A worker stopped. Try again.") from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self.executor:
            for process in list(
                self.executor._processes.values()
            ):  # nobody waits for their results
                process.kill()
            self.executor.shutdown(cancel_futures=True)
        self.executor = None


class Player:
    def __init__(self, title: str, lettering: Lettering, entries: Sequence[PlayerPuzzle]) -> None:
        self.offer = offer = data.Offer(lettering, LANGUAGES)
        self.entries = {entry.puzzle.id: entry for entry in entries}
        self.files = data.static_files(offer) | {
            "catalogue.json": data.catalogue(title, offer, entries, jobs.kinds(offer))
        }
        self.playing, self.printing = WorkerPool(), WorkerPool()

    async def static(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self.files:
            raise HTTPException(404, "There is no such page. The player is at /.")
        return _file(self.files[name], name)

    async def puzzle(self, request: Request) -> Response:
        name = request.path_params["name"]
        part = next((part for part in reversed(data.PARTS) if name.endswith(part)), None)
        if part is None:
            raise HTTPException(404, "There is no such file.")
        try:
            wanted = self._find(name.removesuffix(part))
            return _file(await self.playing.run(jobs.file_of, wanted, part, self.offer), name)
        except PuzzlepressError as error:
            raise HTTPException(404, str(error)) from None

    async def new(self, request: Request) -> Response:
        query = request.query_params
        return JSONResponse(
            {"id": jobs.new_id(query.get("kind", "9"), query.get("level", "normal"))}
        )

    async def sheets(self, request: Request) -> Response:
        query = request.query_params
        wanted = self._find(query.get("id", ""))
        per_page, pages = (
            _number(request, "per_page", PER_PAGE),
            _number(request, "pages", range(1, MAX_PAGES + 1)),
        )
        language = query.get("language", self.offer.own.words.language)
        pdf = await self.printing.run(
            jobs.sheets, wanted, per_page, pages, language, self.offer.own
        )
        return _file(pdf, "sheets.pdf")

    def _find(self, text: str) -> PlayerPuzzle | str:
        return self.entries.get(tidy_id(text)) or parse_id(text)[1]

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        yield
        self.playing.close()
        self.printing.close()


def _number(request: Request, name: str, allowed: Sequence[int]) -> int:
    text = request.query_params.get(name, "1")
    if text not in map(str, allowed):
        raise HTTPException(400, f"{name} must be {listed(allowed)}.")
    return int(text)


def _file(content: bytes, name: str) -> Response:
    return Response(content, media_type=MEDIA_TYPES[PurePath(name).suffix], headers=HEADERS)


async def _refusal(request: Request, error: Any) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    return JSONResponse({"error": str(error)}, 400)


def make_app(title: str, lettering: Lettering, entries: Sequence[PlayerPuzzle]) -> Starlette:
    player = Player(title, lettering, entries)
    routes = [
        Route("/", player.static),
        Route("/api/new", player.new),
        Route("/api/sheets.pdf", player.sheets),
        Route("/puzzles/{name}", player.puzzle),
        Route("/{name:path}", player.static),
    ]
    # Only these names, or a web page could reach the server by pointing its own at this machine.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    handlers: dict[Any, Any] = {HTTPException: _refusal, PuzzlepressError: _refusal}
    return Starlette(
        routes=routes, middleware=[hosts], exception_handlers=handlers, lifespan=player.lifespan
    )
