"""The refusal of something that does not fit."""

from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.errors import InputError, Problem


class Misfit(InputError):
    """Layout knows only the cause. Whoever holds the config tries changes to find the mend."""


def misfit(cause: str, hint: str = "") -> Misfit:
    """The hint is for callers that have no config to change."""
    return Misfit(Problem(cause, hint))


@contextmanager
def telling(which: str) -> Iterator[None]:
    """Adds a sentence to a misfit's cause, to say which of several things is meant."""
    try:
        yield
    except Misfit as error:
        problems = error.problems
        error.problems = tuple(p._replace(cause=f"{p.cause} {which}".strip()) for p in problems)
        raise
