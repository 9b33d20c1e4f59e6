"""The studio's routes, behind its guard, and how they fail."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp

from pipeline.confinement import Outside, outside
from pipeline.errors import Problem, PuzzlepressError
from pipeline.web.studio import books, documents, own_files, page, work
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.form import trials
from pipeline.web.studio.guards import Guard
from pipeline.web.studio.problems import problem_records
from pipeline.web.studio.requests import RELOAD, Answer, Refusal

ROUTES = (
    page.routes,
    books.routes,
    documents.routes,
    own_files.routes,
    trials.routes,
    work.routes,
)
# Any other exception is answered too, and then shown in the terminal.
FAILURES = (Refusal, PuzzlepressError, OSError, HTTPException, ClientDisconnect, Exception)


def make_app(studio: Studio) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with studio.closing:
            yield

    def failure(request: Request, error: Exception) -> Response:
        config = None
        with suppress(Refusal):
            config = studio.config(request)
        status, problems = _status_and_problems(error)
        return Answer({"problems": problem_records(problems, studio, config)}, status)

    routes = [route for routes_of in ROUTES for route in routes_of(studio)]
    handlers: dict[Any, Any] = dict.fromkeys(FAILURES, failure)
    return Guard(Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan), studio)


def _status_and_problems(error: Exception) -> tuple[int, PuzzlepressError | list[Problem]]:
    if isinstance(error, Refusal):
        return error.status, [error.problem]
    if isinstance(error, Outside):
        return 403, outside(error.filename)
    if isinstance(error, HTTPException):
        return error.status_code, [Problem(f"{error.detail.rstrip('.')}.", RELOAD)]
    if isinstance(error, PuzzlepressError):
        return 422, error
    if isinstance(error, OSError):
        cause = f"A file cannot be used: {error.strerror or error}."
        return 422, [Problem(cause, "Check its name, and the folder.", str(error.filename or ""))]
    if isinstance(error, ClientDisconnect):
        return 400, [Problem("The request was cut short.", RELOAD)]
    return 500, [
        Problem("The studio has run into a fault of its own.", "The terminal has the details.")
    ]
