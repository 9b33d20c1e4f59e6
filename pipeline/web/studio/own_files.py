"""The files beside a config: listing them, typing in them, and adding to them."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.confinement import is_outside
from pipeline.errors import quoted
from pipeline.puzzles.model import Record
from pipeline.storage.resaving import saved_text
from pipeline.storage.single import has_content
from pipeline.web.studio.file_kinds import (
    SUFFIXES,
    TYPED,
    FileKind,
    check_content,
    kind_of,
    usable_kind,
)
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.outline import outline_of
from pipeline.web.studio.requests import Answer, Refusal, read_body, read_json
from pipeline.web.studio.revisions import namesakes, plain_text, revision_of, save, save_new, stored
from pipeline.web.studio.walking import files_in

MAX_LISTED = 1000
MAX_STEM = 150  # bytes
AWKWARD = re.compile(r'[<>:"|?*,]+')  # on some system, or in a config's lists


class Typed(BaseModel):
    text: str
    revision: str | None


class OwnFiles:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio

    def listing(self, request: Request) -> Response:
        folder = self.studio.config(request).parent
        files = [
            {"name": path.relative_to(folder).as_posix(), "kind": kind.name}
            for path in islice(files_in(folder, SUFFIXES), MAX_LISTED)
            if (kind := kind_of(path)) and (kind.name != "theme" or outline_of(path).is_theme)
        ]
        return Answer({"files": files})

    def read(self, request: Request) -> Response:
        path, kind = self._text_file(request)
        if (data := stored(path, kind.megabytes)) is None:
            raise Refusal(404, f"There is no file {quoted(path.name)}.", "Check its name.")
        return Answer(_text_record(path, data))

    async def write(self, request: Request) -> Response:
        return await run_in_threadpool(self._write, request, await read_json(request, Typed))

    def _write(self, request: Request, asked: Typed) -> Response:
        path, kind = self._text_file(request)
        self.studio.check_writable(path)
        old = stored(path, kind.megabytes)
        if asked.revision == (None if old is None else revision_of(old)):
            new = saved_text(old or b"", path).with_text(plain_text(asked.text))
            if save(path, old, new, kind.megabytes):
                return Answer(_text_record(path, new))
        return Answer(_text_record(path, stored(path, kind.megabytes)), 409)

    async def upload(self, request: Request) -> Response:
        name = AWKWARD.sub("-", unicodedata.normalize("NFC", request.query_params.get("name", "")))
        folder = self.studio.config(request).parent
        path = self.studio.place(name.strip(), folder)
        kind = usable_kind(path)
        path = path.with_stem(path.stem.encode()[:MAX_STEM].decode(errors="ignore"))
        self.studio.check_writable(path)
        data = await read_body(request, kind.megabytes)
        kept = await run_in_threadpool(_keep, path, kind, data)
        return Answer({"name": Path(os.path.relpath(kept, folder)).as_posix(), "kind": kind.name})

    def _text_file(self, request: Request) -> tuple[Path, FileKind]:
        name = request.query_params.get("name", "")
        path = self.studio.place(name, self.studio.config(request).parent)
        kind = usable_kind(path)
        if path.suffix.lower() not in TYPED:
            cause = f"{quoted(path.name)} cannot be edited here."
            raise Refusal(415, cause, "Edit it in the program that made it.")
        return path, kind


def _text_record(path: Path, data: bytes | None) -> Record:
    if data is None:
        return {"text": "", "revision": None}
    return {"text": saved_text(data, path).text, "revision": revision_of(data)}


def _keep(path: Path, kind: FileKind, data: bytes) -> Path:
    check_content(kind, path.name, data)
    return next(each for each in namesakes(path) if _holds(each, data) or save_new(each, data))


def _holds(path: Path, data: bytes) -> bool:
    return not is_outside(path) and has_content(path, data)


def routes(studio: Studio) -> list[Route]:
    files = OwnFiles(studio)
    return [
        Route("/api/files", files.listing),
        Route("/api/file", files.read),
        Route("/api/file", files.write, methods=["PUT"]),
        Route("/api/upload", files.upload, methods=["POST"]),
    ]
