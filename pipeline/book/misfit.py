"""The refusal of something that does not fit."""

from pipeline.errors import InputError, Problem


class Misfit(InputError):
    """Layout knows only the cause. Whoever holds the config tries changes to find the mend."""


def misfit(cause: str, hint: str = "") -> Misfit:
    """The hint is for callers that have no config to change."""
    return Misfit(Problem(cause, hint))
