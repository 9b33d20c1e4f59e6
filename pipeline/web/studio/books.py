"""The books in the folder, the samples, and starting a new book."""

import datetime as dt
from contextlib import suppress
from itertools import islice
from pathlib import Path, PureWindowsPath

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.config.editing import Change, edited_text
from pipeline.config.theme import SUFFIXES
from pipeline.config.values import MAX_TITLE
from pipeline.ledger.store import SUFFIX as LEDGER
from pipeline.names import file_stem, folded
from pipeline.products.output import OUTPUT
from pipeline.products.starter import sample_files, samples, starter_text
from pipeline.puzzles.model import Record
from pipeline.web.studio.documents import document_of
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.outline import outline_of
from pipeline.web.studio.requests import Answer, read_json
from pipeline.web.studio.revisions import namesakes, save_new
from pipeline.web.studio.walking import files_in

MAX_LOOKED_AT = 500  # YAML files
MAX_STEM = 60  # bytes
UNTITLED = "My Puzzle Book"


class NewBook(BaseModel):
    sample: str | None = None
    title: str = Field("", max_length=MAX_TITLE)
    author: str | None = Field(None, max_length=MAX_TITLE)


class Books:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio

    def listing(self, request: Request) -> Response:
        about = samples()
        outlines = {name: outline_of(path) for name, path in sample_files().items()}
        offered = [
            {"name": name, "title": each.title or name, "about": about[name], "kind": each.kind}
            for name, each in outlines.items()
        ]
        folder, opens = str(self.studio.folder), self.studio.opens
        return Answer(
            {"folder": folder, "opens": opens, "books": self._books(), "samples": offered}
        )

    def _books(self) -> list[Record]:
        """The latest first."""
        books = []
        for path in islice(files_in(self.studio.folder, SUFFIXES), MAX_LOOKED_AT):
            with suppress(OSError, ValueError, OverflowError):
                if (outline := outline_of(path)).is_config:
                    modified = dt.datetime.fromtimestamp(path.stat().st_mtime, dt.UTC)
                    books.append(
                        {
                            "path": self.studio.name_of(path),
                            "title": outline.title or path.stem,
                            "kind": outline.kind,
                            "modified": modified.isoformat(timespec="seconds"),
                        }
                    )
        return sorted(books, key=lambda book: book["modified"], reverse=True)

    async def create(self, request: Request) -> Response:
        return Answer(await run_in_threadpool(self._create, await read_json(request, NewBook)))

    def _create(self, asked: NewBook) -> Record:
        title = " ".join(asked.title.split())
        changes = [Change("remove", ("publisher",))]
        if title:
            changes.append(Change("set", ("title",), title))
        if asked.author is not None:
            changes.append(Change("set", ("author",), asked.author.strip() or None))
        data = edited_text(starter_text(UNTITLED, asked.sample), changes).encode()
        wanted = self.studio.folder / f"{_stem(title or asked.sample or UNTITLED)}.yaml"
        taken = _names_in_use(self.studio.folder)
        free = (path for path in namesakes(wanted) if folded(path.stem) not in taken)
        return document_of(self.studio, next(path for path in free if save_new(path, data)), data)


def _stem(title: str) -> str:
    """Safe on every system, and as an edition's name."""
    stem = file_stem(title, MAX_STEM).lower()
    return f"{stem}-book".lstrip("-") if not stem or PureWindowsPath(stem).is_reserved() else stem


def _names_in_use(folder: Path) -> set[str]:
    """A new book must not inherit the ledger or the builds of one that has gone."""
    names = [path.name for path in folder.iterdir()]
    stems = [
        name.removesuffix(end)
        for name in map(folded, names)
        for end in (*SUFFIXES, LEDGER)
        if name.endswith(end)
    ]
    with suppress(OSError):
        stems += (folded(path.name) for path in (folder / OUTPUT).iterdir())
    return {*stems}


def routes(studio: Studio) -> list[Route]:
    books = Books(studio)
    return [Route("/api/books", books.listing), Route("/api/books", books.create, methods=["POST"])]
