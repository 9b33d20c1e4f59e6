"""The file that was meant, when the one named does not exist."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pipeline.confinement import is_outside, outside

MAX_ENTRIES = 2000  # looked at, in a folder and its subfolders together
CHECK = "Check its name and folder."
KINDS = (
    {".png", ".jpg", ".jpeg", ".svg", ".tif", ".tiff", ".webp"},
    {".ttf", ".otf", ".ttc"},
    {".yaml", ".yml"},
    {".md", ".txt"},
)


def mend_for_missing(path: Path, otherwise: str = CHECK, suffixes: tuple[str, ...] = ()) -> str:
    """Only the last part is replaced, so it holds whichever folder the name was typed from."""
    if is_outside(path):  # even that it is missing must not be told
        raise outside(path)
    alike = [
        each
        for each in islice(_around(path.parent), MAX_ENTRIES)
        if _is_alike(path, each) and (not suffixes or each.suffix.lower() in suffixes)
    ]
    with suppress(OSError):
        for each in sorted(alike, key=lambda each: (each.name != path.name, len(each.parts), each)):
            meant = each.relative_to(path.parent).as_posix()
            if each.is_file() and (meant + path.name).isprintable():
                return f"Did you mean '{meant}' in place of '{path.name}'?"
    return otherwise


def _around(folder: Path) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        yield from folder.glob("*")
        yield from folder.glob("[!.]*/*")


def _is_alike(named: Path, found: Path) -> bool:
    """In another case or spacing, with its ending left off or hidden, or saved as a like kind."""
    if _bare(named.name) in (_bare(found.name), _bare(found.stem)):
        return True
    endings = {named.suffix.lower(), found.suffix.lower()}
    return _bare(named.stem) == _bare(found.stem) and any(endings <= kind for kind in KINDS)


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
