"""The command line: arguments, progress, messages and exit codes."""

import atexit
import errno
import gc
import io
import os
import sys

from pipeline.cli import books, dailies, exports, ledgers, puzzles, web
from pipeline.cli.app import app, report
from pipeline.errors import PuzzlepressError
from pipeline.guard import minding_memory

# Importing the commands registers them.
__all__ = ["books", "dailies", "exports", "ledgers", "main", "puzzles", "web"]

INTERRUPTED = 130
ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000


def main() -> None:
    _collect_seldom()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every package
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(write_through=False)  # a system call a puzzle would slow a bank
    try:
        try:
            with minding_memory():
                app(prog_name="puzzlepress")
        finally:
            sys.stdout.flush()
    except PuzzlepressError as error:
        report(error.problems)
        sys.exit(error.exit_code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # What is still buffered cannot be written either, and Python would complain at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):
            print(f"{error.filename or 'The output'}: {error.strerror or error}.", file=sys.stderr)
            sys.exit(PuzzlepressError.exit_code)


def _collect_seldom() -> None:
    """Pages are millions of small tuples with no cycles, and the exit frees everything anyway."""
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, which with a file's name means a bad name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
