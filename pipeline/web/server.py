"""The player's server: a site that is always up to date, and that makes puzzles and sheets."""

from base64 import b64encode
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from pipeline.book.misfit import Misfit
from pipeline.config.section_settings import PER_PAGE
from pipeline.errors import PuzzlepressError, listed
from pipeline.locales import find_language, words_in
from pipeline.products.player.playlist import Lettering, PlayerPuzzle, Playlist
from pipeline.products.player.sheets import SheetRequest
from pipeline.puzzles.ids import parse_id, tidy_id
from pipeline.puzzles.model import Record
from pipeline.puzzles.registry import kind_of
from pipeline.web import data, jobs, kinds
from pipeline.web.catalogue import NAME, Catalogue, book_of, listed_of
from pipeline.web.media import media_type
from pipeline.web.page import PAGE, shell_of
from pipeline.web.pool import WorkerPool
from pipeline.web.theme import site_theme
from pipeline.web.wording import RELEASED_LANGUAGES, offered_words

MAX_PAGES = 10
HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}


class Served:
    """A playlist as the files that a site would have, short of its puzzles'."""

    def __init__(self, playlist: Playlist) -> None:
        theme, catalogue = site_theme(playlist), Catalogue()
        self.playlist, self.book = playlist, book_of(playlist, catalogue.key_for(playlist), theme)
        catalogue.enter(self.book, listed_of(playlist, self.book.key))
        files, record = shell_of(catalogue)
        self.files, self.catalogue = theme.assets | files, record | {"makes": True}
        self.notes = [*playlist.notes, *theme.notes]
        # Any ID can be made here, so issues still to come must be known too, to be held.
        ahead = (each._replace(number=None, date="") for each in playlist.ahead)
        self.entries = {each.puzzle.id: each for each in (*ahead, *playlist.entries)}
        self.told = [*dict.fromkeys([*RELEASED_LANGUAGES, self.book.language])]

    @cached_property
    def kinds(self) -> list[Record]:
        offered = offered_words(self.playlist.style.words)
        return kinds.every_kind({each: offered[each] for each in self.told if each in offered})

    def find(self, text: str) -> jobs.Wanted:
        puzzle_id = tidy_id(text) if tidy_id(text) in self.entries else parse_id(text)[1]
        return self.entries.get(puzzle_id) or jobs.Unmade(puzzle_id)

    def language(self, request: Request) -> str:
        return find_language(request.query_params.get("language", self.book.language))


class Player:
    def __init__(self, current: Callable[[], Playlist]) -> None:
        self.current, self.latest = current, Served(current())
        self.playing, self.printing = WorkerPool(), WorkerPool()

    def served(self) -> Served:
        if (playlist := self.current()) is not self.latest.playlist:
            self.latest = Served(playlist)
        return self.latest

    async def static(self, request: Request) -> Response:
        name = request.path_params.get("name", PAGE)
        if name not in self.latest.files:
            raise HTTPException(404, "There is no such page. The player is at /.")
        return _file(self.latest.files[name], name)

    def catalogue(self, request: Request) -> Response:
        served = self.served()
        every = served.kinds if _switch(request, "kinds") else []
        return _file(data.compact_json(served.catalogue | {"kinds": every}), NAME)

    def menu(self, request: Request) -> Response:
        language, own = self.latest.language(request), self.latest.playlist.style.words
        words = offered_words(own).get(language) or words_in(language)
        return _file(data.compact_json(kinds.kind_menu(words)), "kinds.json")

    async def puzzle(self, request: Request) -> Response:
        name, served = request.path_params["name"], await run_in_threadpool(self.served)
        part = next((part for part in reversed(data.PARTS) if name.endswith(part)), None)
        if part is None:
            raise HTTPException(404, "There is no such file.")
        told = served.told if _switch(request, "steps") else []
        audience = data.Audience(served.book.key, served.playlist.lettering, told)
        try:
            wanted = served.find(name.removesuffix(part))
            if isinstance(wanted, PlayerPuzzle) and part not in data.parts_of(wanted):
                raise HTTPException(404, "This solution is held back until the next issue.")
            return _file(await self.playing.run(jobs.file_of, wanted, part, audience), name)
        except PuzzlepressError as error:
            raise HTTPException(404, str(error)) from None

    async def new(self, request: Request) -> Response:
        query = request.query_params
        recipe = kinds.find_recipe(query.get("kind", "9"), query.get("level", "normal"))
        return JSONResponse({"id": kinds.new_id(recipe)})

    async def sheets(self, request: Request) -> Response:
        job = await run_in_threadpool(self._sheets_job, request)
        return _file(await self.printing.run(jobs.sheets, *job), "sheets.pdf")

    async def sheets_with_progress(self, request: Request) -> Response:
        """Lines of JSON. The work stops when the browser hangs up."""
        job = await run_in_threadpool(self._sheets_job, request)

        async def lines() -> AsyncIterator[bytes]:
            line: Record
            try:
                async for news in self.printing.follow(jobs.sheets, *job):
                    if isinstance(news, bytes):
                        line = {"pdf": b64encode(news).decode()}
                    else:
                        line = {"done": news}
                    yield data.compact_json(line) + b"\n"
            except (HTTPException, PuzzlepressError) as error:
                line = {"error": _cause(error), "misfit": isinstance(error, Misfit)}
                yield data.compact_json(line) + b"\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson", headers=HEADERS)

    def _sheets_job(self, request: Request) -> tuple[jobs.Wanted, SheetRequest, Lettering]:
        served, query = self.served(), request.query_params
        if "kind" in query:
            recipe = kinds.find_recipe(query["kind"], query.get("level"))
            shown = served.entries.get(query.get("id", ""))
            like = shown if shown and kind_of(shown.puzzle.board) == recipe.kind else None
            first: jobs.Wanted = jobs.Unmade(
                kinds.new_id(recipe), like.symbols if like else "digits"
            )
        else:
            first = served.find(query.get("id", ""))
        order = SheetRequest(
            _number(request, "per_page", PER_PAGE),
            _number(request, "pages", range(1, MAX_PAGES + 1)),
            served.language(request),
            _switch(request, "solutions"),
        )
        return first, order, served.playlist.lettering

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


def _switch(request: Request, name: str) -> bool:
    """On, unless it is 0."""
    return bool(_number(request, name, (0, 1)))


def _file(content: bytes, name: str) -> Response:
    return Response(content, media_type=media_type(name), headers=HEADERS)


def _cause(error: Exception) -> str:
    return error.detail if isinstance(error, HTTPException) else str(error)


async def _refusal(request: Request, error: Any) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 400
    return JSONResponse({"error": _cause(error)}, status)


def make_app(player: Player) -> Starlette:
    routes = [
        Route("/", player.static),
        Route(f"/{NAME}", player.catalogue),
        Route("/api/kinds", player.menu),
        Route("/api/new", player.new),
        Route("/api/sheets", player.sheets_with_progress),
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
