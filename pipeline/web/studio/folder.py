"""The studio's folder, and the files in it that a request may name."""

import os
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path, PureWindowsPath

from starlette.requests import Request

from pipeline.config.theme import SUFFIXES
from pipeline.confinement import outside
from pipeline.errors import quoted
from pipeline.web.studio.bounds import bounds_of
from pipeline.web.studio.requests import Refusal
from pipeline.web.studio.walking import holds_code

MAX_PARTS = 32
MAX_NAME = 230  # bytes: systems allow 255, and a file has a longer name while it is written


def is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


class Studio:
    """One run of the server. Its folder is also the working folder."""

    def __init__(self, folder: Path, opens: Path | None = None) -> None:
        self.folder = folder.resolve()
        self.bounds = bounds_of(self.folder)
        self.token = secrets.token_urlsafe(18)
        self.opens = self.name_of(opens) if opens else None
        self.opening: list[Callable[[], None]] = []  # run when it starts, and quick
        self.closing = ExitStack()  # run when the server stops
        self.opened = {self.place_of_config(self.opens)} if self.opens else set()

    def config(self, request: Request) -> Path:
        """The file that `?path=` names, which exists."""
        name = request.query_params.get("path", "")
        path = self.place_of_config(name)
        if not os.path.isfile(path):  # noqa: PTH113 (never raises)
            mend = "It may have been moved or renamed. Open it again from the list of books."
            raise Refusal(404, f"There is no file {quoted(name)}.", mend)
        return path

    def place_of_config(self, name: str) -> Path:
        path = self.place(name, self.folder)
        if {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} - {*SUFFIXES}:
            raise Refusal(400, f"{quoted(name)} is not a config.", "A config's name ends in .yaml.")
        return path

    def place(self, name: str, start: Path) -> Path:
        """A path that is inside the folder and not hidden, wherever its links lead."""
        parts = name.encode(errors="replace").replace(b"\\", b"/").split(b"/")
        is_long = len(parts) > MAX_PARTS or max(map(len, parts)) > MAX_NAME
        if not name.strip() or not name.isprintable() or is_long:
            raise Refusal(400, f"{quoted(name)} cannot be a file's name.", "Use a plain name.")
        path = Path(os.path.normpath(start / name.replace("\\", "/")))
        for each in (path, Path(os.path.realpath(path))):
            if PureWindowsPath(name).drive or not each.is_relative_to(self.folder):
                raise Refusal(403, *outside(name).problems[0][:3])
            if is_hidden(each.relative_to(self.folder)):
                cause = f"{quoted(name)} is hidden, and the studio leaves such files alone."
                raise Refusal(403, cause, "Use a name that does not start with a dot.")
        return path

    def check_writable(self, path: Path) -> None:
        """A clone's folder also holds the program and its environment."""
        inner = (
            each for each in Path(os.path.realpath(path)).parents if self.folder in each.parents
        )
        if any(map(holds_code, inner)):
            cause = f"{quoted(self.name_of(path))} is among a program's own files."
            raise Refusal(403, cause, "Keep your books in another folder.")

    def shortened(self, text: str) -> str:
        """A message whose paths start from the folder."""
        return text.replace(f"{self.folder}{os.sep}", "")

    def name_of(self, path: Path | str) -> str:
        """As the page knows a file: from the folder, with forward slashes."""
        whole = self.folder / path
        return (
            whole.relative_to(self.folder) if whole.is_relative_to(self.folder) else whole
        ).as_posix()
