"""A config as the page sees it, and the two ways to change it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.config.editing import Change, as_json, edited_file
from pipeline.config.load import check_source, read_source, saved_config
from pipeline.config.source import MAX_MEGABYTES
from pipeline.errors import PuzzlepressError, quoted
from pipeline.files import read_bytes
from pipeline.products.editions.status import published_status
from pipeline.puzzles.model import Record
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.form import form_for
from pipeline.web.studio.inputs import marks_of
from pipeline.web.studio.outline import outline_of
from pipeline.web.studio.problems import plain_notes, problem_records
from pipeline.web.studio.requests import Answer, Refusal, read_json
from pipeline.web.studio.revisions import plain_text, revision_of, save

MAX_EDITS = 500


class Edit(BaseModel):
    op: Literal["set", "remove", "insert", "move"]
    keys: list[StrictStr | StrictInt]
    value: Any = None
    to: StrictInt = -1


class Edits(BaseModel):
    revision: str
    edits: list[Edit] = Field(max_length=MAX_EDITS)


class Rewrite(BaseModel):
    revision: str
    text: str


def document_of(studio: Studio, path: Path, data: bytes) -> Record:
    text = saved_config(data, path).text
    source, notes, problems = None, tuple[str, ...](), list[Record]()
    try:
        source = read_source(path, data)
        notes = check_source(source, path).notes
    except PuzzlepressError as error:
        problems = problem_records(error, studio, path, source)
    values = as_json(source.data) if source else None
    frozen = published_status(path, source) if source else None
    studio.opened.add(path)
    return {
        "path": studio.name_of(path),
        "revision": revision_of(data),
        "text": text,
        "values": values,
        "problems": problems,
        "notes": plain_notes(notes, studio),
        "frozen": frozen and frozen._asdict(),
        "form": form_for(values),
    }


class Documents:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio

    def read(self, request: Request) -> Response:
        path = self._config(request)
        return Answer(document_of(self.studio, path, read_bytes(path, MAX_MEGABYTES)))

    def revision(self, request: Request) -> Response:
        path = self.studio.config(request)
        revision = revision_of(read_bytes(path, MAX_MEGABYTES))
        return Answer({"revision": revision, **marks_of(path)})

    async def edit(self, request: Request) -> Response:
        asked = await read_json(request, Edits)
        changes = [Change(each.op, tuple(each.keys), each.value, each.to) for each in asked.edits]

        def edited(path: Path, data: bytes) -> bytes:
            return edited_file(data, changes, str(path))

        return await run_in_threadpool(self._write, request, asked.revision, edited)

    async def rewrite(self, request: Request) -> Response:
        asked = await read_json(request, Rewrite)

        def rewritten(path: Path, data: bytes) -> bytes:
            return saved_config(data, path).with_text(plain_text(asked.text))

        return await run_in_threadpool(self._write, request, asked.revision, rewritten)

    def _write(
        self, request: Request, revision: str, change: Callable[[Path, bytes], bytes]
    ) -> Response:
        path = self._config(request)
        self.studio.check_writable(path)
        old = read_bytes(path, MAX_MEGABYTES)
        if revision_of(old) == revision:
            new = change(path, old)
            if save(path, old, new, MAX_MEGABYTES):
                return Answer(document_of(self.studio, path, new))
        theirs = document_of(self.studio, path, read_bytes(path, MAX_MEGABYTES))
        return Answer({"document": theirs}, 409)

    def _config(self, request: Request) -> Path:
        """One that is open stays so, whatever is typed into it."""
        path = self.studio.config(request)
        if path not in self.studio.opened and outline_of(path).is_foreign:
            cause = f"{quoted(path.name)} does not look like a puzzlepress config."
            raise Refusal(422, cause, "Open another book, or start a new one.")
        return path


def routes(studio: Studio) -> list[Route]:
    documents = Documents(studio)
    return [
        Route("/api/book", documents.read),
        Route("/api/book", documents.rewrite, methods=["PUT"]),
        Route("/api/book/edit", documents.edit, methods=["POST"]),
        Route("/api/book/revision", documents.revision),
    ]
