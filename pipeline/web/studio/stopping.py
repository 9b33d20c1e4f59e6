"""The two ways in which work ends early, other than by a user's mistake."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.errors import CheckError, Problem, PuzzlepressError
from pipeline.guard import minding_memory
from pipeline.web.studio.requests import Refusal

BUG = Problem(
    "Something went wrong in puzzlepress itself. Your book is saved.",
    "Undo your last change, or try again. The terminal has the details, for a report.",
)


class Cancelled(BaseException):
    """Passes every `except Exception` on its way out of the work."""


@contextmanager
def explaining_bugs() -> Iterator[None]:
    """The user gets plain words, and the terminal the traceback."""
    try:
        with minding_memory():
            yield
    except (PuzzlepressError, Refusal):
        raise
    except Exception:
        logging.getLogger(__name__).exception("A bug in puzzlepress stopped a job of the studio.")
        raise CheckError(BUG) from None
