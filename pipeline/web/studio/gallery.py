"""The samples' thumbnails: their own pages, made when they are first asked for."""

from collections.abc import Iterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.errors import PuzzlepressError
from pipeline.products.preview.model import View
from pipeline.products.preview.thumbnails import sample_views
from pipeline.products.starter import sample_files
from pipeline.web.studio.background import FRONTS, INSIDES, Background
from pipeline.web.studio.previews import THUMBNAIL_DPI, picture
from pipeline.web.studio.requests import Refusal

PICTURES = 3  # of each sample
NOWHERE = ".samples"  # a folder that the studio never makes


class Gallery:
    def __init__(self, background: Background) -> None:
        self.background, self.files = background, sample_files()
        self._made: dict[str, list[str]] = {name: [] for name in self.files}
        self._rest: dict[str, Iterator[list[View]]] = {}

    async def show(self, request: Request) -> Response:
        name, number = request.path_params["name"], request.path_params["number"]
        if name not in self.files or number >= PICTURES:
            raise Refusal(404, "There is no such picture.")
        if number >= len(self._made[name]):
            await self.background.run(
                INSIDES if number else FRONTS, partial(self.make, name, number)
            )
        return picture(self._made[name][number])

    def make_fronts(self) -> None:
        """A browser asks for a few pictures at a time, so inside pages would hold these up."""
        for name in self.files:
            self.background.submit(FRONTS, partial(self.make, name, 0))

    def make(self, name: str, number: int) -> None:
        """One that fails, as for want of a font, is tried afresh the next time."""
        background, made = self.background, self._made[name]
        if number < len(made):
            return
        if not (rest := self._rest.pop(name, None)):
            place = background.studio.folder / NOWHERE / self.files[name].name
            rest, made = (
                sample_views(self.files[name], place, background.workers, background.give_way),
                [],
            )
        try:
            while number >= len(made):
                made = [*made, *(view.svg(name, THUMBNAIL_DPI) for view in next(rest))]
        except PuzzlepressError as error:
            raise Refusal(404, *error.problems[0][:2]) from None
        self._made[name] = made
        if len(made) < PICTURES:
            self._rest[name] = rest

    def routes(self) -> list[Route]:
        return [Route("/api/samples/{name}/{number:int}.svg", self.show)]
