"""Reads a request's body, within a limit, and answers or refuses it."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse

from pipeline.errors import Problem
from pipeline.files import MEGABYTE

Body = TypeVar("Body", bound=BaseModel)

MAX_JSON_MEGABYTES = 8
RELOAD = "Reload the page, and try again."


class Refusal(Exception):
    """A request that is answered with this status and one problem."""

    def __init__(self, status: int, cause: str, mend: str = "", file: str = "") -> None:
        super().__init__(status, cause, mend, file)
        self.status, self.problem = status, Problem(cause, mend, file)


class Answer(JSONResponse):
    """In ASCII, since a config or a file's name may hold half of a character."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


async def read_body(request: Request, megabytes: int) -> bytes:
    """Reading stops at the limit, whatever length the request claims."""
    cause = f"This is larger than the limit of {megabytes} MB."
    too_large = Refusal(413, cause, "Use a smaller file.")
    claimed = request.headers.get("content-length", "")
    if claimed.isdecimal() and float(claimed) > megabytes * MEGABYTE:
        raise too_large
    data = bytearray()
    async for piece in request.stream():
        data += piece
        if len(data) > megabytes * MEGABYTE:
            raise too_large
    return bytes(data)


async def read_json(request: Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await read_body(request, MAX_JSON_MEGABYTES))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:80] or "its body"
        cause = f"The studio cannot use this request ({where}: {first['msg'][:200]})."
        raise Refusal(400, cause, RELOAD) from None
