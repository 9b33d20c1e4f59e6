"""The file manifest.json, which says what a build holds."""

import hashlib
import io
from collections.abc import Callable
from pathlib import Path

from pipeline.errors import quoted, refuse
from pipeline.files import read_bytes, read_json, to_json
from pipeline.puzzles.model import Record

FORMAT = 1
NAME = "manifest.json"
MAX_MEGABYTES = 1000


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def encode_manifest(manifest: Record) -> bytes:
    """One line for each key, and one for each puzzle."""
    file = io.BytesIO()  # a long book's is too large to be copied about
    file.write(b"{\n")
    for key, value in manifest.items():
        if key != "puzzles":
            file.write(f"  {to_json(key)}: {to_json(value)},\n".encode())
    file.write(b'  "puzzles": [\n')
    for index, record in enumerate(manifest["puzzles"]):
        file.write(b"%b    %b" % (b",\n" * bool(index), to_json(record).encode()))
    file.write(b"\n  ]\n}\n")
    return file.getvalue()


def read_manifest(folder: Path, is_wanted: Callable[[object], bool] | None = None) -> Record:
    """Of a puzzle whose ID is not wanted, only that ID is kept."""

    def abridged(entry: Record) -> Record:
        is_kept = not is_wanted or "solution_page" not in entry or is_wanted(entry.get("id"))
        return entry if is_kept else {"id": entry.get("id")}

    path = folder / NAME
    if not path.is_file():
        raise refuse(
            f"There is no {NAME} here.",
            "Name the folder that book, handoff or bundle wrote.",
            folder,
        )
    manifest: Record = read_json(path, MAX_MEGABYTES, abridged if is_wanted else None)
    if not isinstance(manifest, dict) or not isinstance(manifest.get("puzzles"), list):
        raise refuse("This is not a book's manifest.", "Build the book again.", path)
    if (version := manifest.get("format")) != FORMAT:
        is_newer = isinstance(version, int) and version > FORMAT
        mend = "Upgrade puzzlepress." if is_newer else "Build the book again."
        raise refuse(f"This manifest has format {quoted(version)}.", mend, path)
    return manifest


def week_name(week: int) -> str:
    """Of its folder in a term's."""
    return f"week-{week:02}"


def week_folders(folder: Path) -> list[Path]:
    return sorted(path.parent for path in folder.glob(f"week-[0-9][0-9]/{NAME}"))


def built_file(folder: Path, name: object) -> Path:
    """A manifest names files in its own folder only."""
    return folder / Path(str(name)).name


def is_as_built(folder: Path, manifest: Record) -> bool:
    path = built_file(folder, manifest["pdf"])
    return (
        path.is_file() and sha256(read_bytes(path, MAX_MEGABYTES)) == manifest["files"][path.name]
    )
