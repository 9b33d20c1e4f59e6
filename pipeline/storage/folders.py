"""What the operating system can do with a whole folder: lock it, and swap it with another."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

WAIT_SECONDS = 120
POLL_SECONDS = 0.02
AT_FDCWD, SWAP = -100, 2  # SWAP is RENAME_EXCHANGE on Linux and RENAME_SWAP on macOS


def swap(one: Path, other: Path) -> None:
    """Give two folders each other's names in one step, or raise OSError."""
    import ctypes

    system = ctypes.CDLL(None, use_errno=True) if os.name == "posix" else None
    first, second = os.fsencode(one), os.fsencode(other)
    if call := getattr(system, "renameat2", None):
        failed = call(AT_FDCWD, first, AT_FDCWD, second, SWAP)
    elif call := getattr(system, "renamex_np", None):
        failed = call(first, second, SWAP)
    else:
        raise OSError(errno.ENOSYS, "Folders cannot be swapped on this system")
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keep other runs out of a folder, without leaving a lock file among what is printed."""
    for _ in range(int(WAIT_SECONDS / POLL_SECONDS)):
        with ExitStack() as held:
            if _take(folder, held):
                yield
                return
        time.sleep(POLL_SECONDS)
    raise OSError(errno.EBUSY, "Another run is still writing here")


def _take(folder: Path, held: ExitStack) -> bool:
    if sys.platform == "win32":
        from filelock import FileLock, Timeout

        try:
            held.enter_context(FileLock(folder / ".package.lock", timeout=0))
        except Timeout:
            return False
        return True
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    held.callback(os.close, handle)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:  # some network drives cannot lock a folder
        return True
    return os.path.samestat(os.fstat(handle), folder.stat())  # it may have been swapped meanwhile
