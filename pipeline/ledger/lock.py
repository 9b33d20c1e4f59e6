"""Keeps two runs from changing one ledger at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.errors import refuse

LOCK_SECONDS = 600


@contextmanager
def locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(f"{path.name}.lock"))
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise refuse("Another run is still writing this ledger.", "Try later.", path) from None
    except OSError as error:
        cause = f"It cannot be locked: {error.strerror}."
        raise refuse(cause, "Check the disk and the folder.", path) from None
    try:
        yield
    finally:
        lock.release()
