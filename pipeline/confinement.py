"""Keeps work on somebody's config inside one folder, whatever paths and links it names.

Python reports every file that is opened, listed, made, moved or removed to an audit hook. The check
is made there, so no reader or writer has to remember it. This guards against paths, not code.
"""

import errno
import os
import re
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, NamedTuple

from pipeline.errors import InputError, refuse

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
LISTINGS = ("os.listdir", "os.scandir")
SCRATCH_EVENTS = ("tempfile.mkdtemp", "tempfile.mkstemp")
CHANGES = {  # for each path among an event's arguments: its place, and that of its dir_fd
    "os.mkdir": ((0, 2),),
    "os.remove": ((0, 1),),
    "os.rmdir": ((0, 1),),
    "os.rename": ((0, 2), (1, 3)),
    "os.link": ((0, 2), (1, 3)),
    "os.symlink": ((1, 2),),
    "os.chmod": ((0, 2),),
    "os.chown": ((0, 3),),
    "os.utime": ((0, 3),),
    "os.truncate": ((0, None),),
    "shutil.rmtree": ((0, 1),),
}
WATCHED = frozenset(("open", *LISTINGS, *SCRATCH_EVENTS, *CHANGES))


class Bounds(NamedTuple):
    """Real paths, free of links."""

    folder: str
    readable: tuple[str, ...] = ()  # the program's own files, and fonts
    scratch: tuple[str, ...] = ()  # temporary folders of the process that handed out the work


class Outside(PermissionError):
    """To code that knows nothing of bounds, this is a file that it may not touch."""


_bounds: ContextVar[Bounds | None] = ContextVar("bounds", default=None)
_scratch: deque[str] = deque(maxlen=64)  # the latest temporary files and folders of this process


def current_bounds() -> Bounds | None:
    """For a worker, which also needs this process's temporary folders."""
    bounds = _bounds.get()
    return bounds and bounds._replace(scratch=(*bounds.scratch, *_scratch))


def confine(bounds: Bounds | None) -> None:
    """For the rest of this thread's life."""
    if bounds:
        _watch()
        _bounds.set(bounds)


@contextmanager
def confined(bounds: Bounds) -> Iterator[None]:
    """Holds for tasks and `Workers` started meanwhile. A new thread must enter it itself."""
    _watch()
    before = _bounds.set(bounds)
    try:
        yield
    except Outside as error:
        raise outside(error.filename) from None
    finally:
        _bounds.reset(before)


def outside(path: object) -> InputError:
    """The same words whether or not there is such a file."""
    cause = "This lies outside the studio's folder, or is a link that leads out of it."
    return refuse(cause, "Keep it inside the folder.", path)


def is_outside(path: str | os.PathLike[str], *, writing: bool = False) -> bool:
    bounds = _bounds.get()
    return bounds is not None and not _allows(bounds, os.fspath(path), writing)


def _allows(bounds: Bounds, path: str, writing: bool) -> bool:
    if "\0" in path or path == os.devnull:  # the first names no file at all
        return True
    real = os.path.realpath(path)
    if _is_within(real, bounds.folder) or _is_within(real, *bounds.scratch, *_scratch):
        return True
    if writing:
        return False
    # Systems link to fonts and libraries from their usual folders.
    is_plain = os.pardir not in re.split(r"[\\/]", path)
    return _is_within(real, *bounds.readable) or (is_plain and _is_within(path, *bounds.readable))


def _is_within(path: str, *folders: str) -> bool:
    starts = tuple(os.path.normcase(folder).rstrip(os.sep) + os.sep for folder in folders)
    return (os.path.normcase(path) + os.sep).startswith(starts)


@cache
def _watch() -> None:
    """A hook cannot be removed, so only a process that is ever confined pays for one."""
    import tempfile

    tempfile.gettempdir()  # the first call tries a file there
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in WATCHED or (bounds := _bounds.get()) is None:
        return
    if sys._getframe(1).f_code.co_filename.startswith(("<frozen importlib", "<frozen zipimport")):
        return
    if event in SCRATCH_EVENTS:
        _note_scratch(os.fsdecode(arguments[0]))
    elif event in CHANGES:
        for at, folder_at in CHANGES[event]:
            if folder_at is None or arguments[folder_at] in (None, -1):
                _check(bounds, arguments[at], writing=True)
    elif event == "open":
        _check(bounds, arguments[0], writing=bool(arguments[2] & WRITING))
    else:
        _check(bounds, arguments[0] or os.curdir, writing=False)


def _note_scratch(path: str) -> None:
    """Its name is new and random, so it holds nothing of anyone else's."""
    _scratch.append(os.path.realpath(path))


def _check(bounds: Bounds, path: Any, *, writing: bool) -> None:
    if not isinstance(path, int) and not _allows(bounds, os.fsdecode(path), writing):
        raise Outside(errno.EACCES, "It lies outside the studio's folder", os.fsdecode(path))
