"""The route that says which of a setting's choices would not fit the page."""

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.web.studio.folder import Studio
from pipeline.web.studio.requests import RELOAD, Answer, Refusal, read_json

MOST_VALUES = 40


class Trial(BaseModel):
    keys: tuple[str | int, ...] = Field(min_length=1, max_length=8)
    values: list[str | int] = Field(max_length=MOST_VALUES)


def routes(studio: Studio) -> list[Route]:
    async def trials(request: Request) -> Response:
        from pipeline.products.fit.trials import misfits

        path, trial = studio.config(request), await read_json(request, Trial)
        try:
            refused = await run_in_threadpool(misfits, path, trial.keys, trial.values)
        except (LookupError, TypeError, AttributeError):
            raise Refusal(409, "The file has no such setting now.", RELOAD) from None
        return Answer({"refused": {key: studio.shortened(why) for key, why in refused.items()}})

    return [Route("/api/book/trials", trials, methods=["POST"])]
