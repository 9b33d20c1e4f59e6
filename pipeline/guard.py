"""Puts into words what Python would report as a traceback: a wrong argument, or no memory."""

import errno
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from operator import index
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from pipeline.errors import (
    CheckError,
    Problem,
    PuzzlepressError,
    described,
    listed,
    refuse,
)

NO_MEMORY = Problem(
    "The machine ran out of memory, so the run was stopped.",
    "Close other programs, or run it again with --jobs 1, fewer puzzles or a lower limit.",
)
# How the loader and the thread library say it.
MEMORY_SIGNS = ("failed to map segment", "cannot allocate memory", "can't start new thread")
TYPE_NAMES = {
    "str": "text",
    "int": "a whole number",
    "bool": "True or False",
    "bytes": "bytes",
    "NoneType": "None",
    "PathLike": "a path",
    "Mapping": "a mapping",
    "Callable": "a function",
}


def is_out_of_memory(error: BaseException) -> bool:
    if isinstance(error, ImportError | RuntimeError):
        return any(sign in str(error).lower() for sign in MEMORY_SIGNS)
    return isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


@contextmanager
def minding_memory() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_out_of_memory(error):
            raise
        error.__traceback__ = None  # its frames hold what filled the memory
        raise CheckError(NO_MEMORY) from None


def whole_number(value: Any, most: int, cause: str, least: int = 1) -> int:
    """`cause` has {} where the value goes."""
    try:
        number = index(int(value) if isinstance(value, float) and value.is_integer() else value)
    except TypeError:
        mend = f"Use a whole number from {least} to {most:,}."
        raise refuse(cause.format(described(value)), mend) from None
    if not least <= number <= most:
        raise refuse(cause.format(described(number)), f"Use {least} to {most:,}.")
    return number


@cache
def guarded(function: Callable[..., object]) -> Callable[..., object]:
    """A function of the API. Types are looked at only once it fails, so what works is allowed."""

    @wraps(function)
    def call(*arguments: object, **named: object) -> object:
        try:
            with minding_memory():
                return function(*arguments, **named)
        except PuzzlepressError:
            raise
        except (TypeError, AttributeError, ValueError, LookupError):
            _blame_an_argument(function, arguments, named)
            raise

    call.__module__ = "pipeline"  # where pickle finds it
    return call


def _blame_an_argument(
    function: Callable[..., object], arguments: tuple[object, ...], named: dict[str, object]
) -> None:
    signature = inspect.signature(function)
    try:
        given = signature.bind(*arguments, **named).arguments
    except TypeError:  # Python's own words for a missing or unknown argument are good
        return
    for name, value in given.items():
        parameter = signature.parameters[name]
        classes = _classes(parameter.annotation)
        gathers = parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
        if classes and not gathers and not isinstance(value, classes):
            names = (TYPE_NAMES.get(each.__name__, f"a {each.__name__}") for each in classes)
            cause = f"The '{name}' of {function.__name__} cannot be {described(value)}."
            raise refuse(cause, f"Give {listed(names)}.") from None


def _classes(annotation: object) -> tuple[type, ...]:
    """Empty for an annotation that is not a class or a union of them."""
    parts = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    origins = [NoneType if part is None else get_origin(part) or part for part in parts]
    classes = tuple(each for each in origins if isinstance(each, type) and each is not Any)
    return classes if len(classes) == len(origins) else ()
