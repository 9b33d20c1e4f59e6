"""What goes wrong for a user. Any other exception is a bug."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple, Self

SHOWN_LENGTH = 40
MAX_LISTED = 20

Keys = tuple[str | int, ...]  # the way to a setting, such as ("sections", 2, "layout")


class SettingLine(int):
    """A line's number that remembers which setting is meant, since one line may hold several."""

    keys: Keys = ()

    @classmethod
    def of(cls, line: int, keys: Keys) -> Self:
        marked = cls(line)
        marked.keys = keys
        return marked


class Problem(NamedTuple):
    """A cause, how to mend it, and where it is."""

    cause: str
    mend: str = ""
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        where = f"{self.file}, line {self.line}" if self.line and self.file else self.file
        return f"{where + ': ' if where else ''}{self.cause} {self.mend}".strip()


class PuzzlepressError(Exception):
    """One or more problems, fit to show as they are."""

    exit_code = 2
    setting: Keys | None = None

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def about(self, *keys: str | int) -> Self:
        """Name the setting at fault, for whoever holds the config to find its line."""
        if self.setting is None:
            self.setting = keys
        return self


class InputError(PuzzlepressError):
    """A file, a setting or a request that cannot be used."""


class CheckError(PuzzlepressError):
    """A failed check or an improper puzzle."""

    exit_code = 1


def refuse(cause: str, mend: str = "", file: object = "", line: int = 0) -> InputError:
    return InputError(Problem(cause, mend, str(file), line))


@contextmanager
def blaming(file: object, line: int = 0) -> Iterator[None]:
    """Give this place to errors that have none of their own."""
    try:
        yield
    except PuzzlepressError as error:
        placed = (p if p.file else p._replace(file=str(file), line=line) for p in error.problems)
        raise type(error)(*placed) from None


@contextmanager
def concerning(*keys: str | int) -> Iterator[None]:
    """Errors that name no setting of their own are about this one."""
    try:
        yield
    except PuzzlepressError as error:
        error.about(*keys)
        raise


def quoted(text: object) -> str:
    """A user's words, short and safe to print on a terminal."""
    shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(text)[:200])
    return f"'{shown[:SHOWN_LENGTH]}...'" if len(shown) > SHOWN_LENGTH else f"'{shown}'"


def described(value: object) -> str:
    """Any Python value, as a message names it."""
    if isinstance(value, int) and abs(value) >= 10**SHOWN_LENGTH:
        return "so large a number"
    if value is None or isinstance(value, int | float):
        return str(value)
    return quoted(value) if isinstance(value, str) else f"a value of type {type(value).__name__}"


def listed(names: Iterable[object], last: str = "or") -> str:
    *most, final = [str(name) for name in names] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def first_few(names: Sequence[str], most: int, rest: str = "more") -> str:
    """Like 'a, b and 3 more'."""
    more = len(names) - most
    return listed([*names[:most], *[f"{more:,} {rest}"] * (more > 0)], "and")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A number that looks like another is no slip of the finger, so it gets the list."""
    names, typed = list(choices), word[:SHOWN_LENGTH].lower()
    numbers = re.findall(r"\d+", typed)
    alike = [
        name
        for name in names
        if not name.isdigit() and (not numbers or re.findall(r"\d+", name) in ([], numbers))
    ]
    close = get_close_matches(typed, alike, n=1, cutoff=0.65)
    if close:
        return f"Did you mean '{close[0]}'?"
    return f"Use {listed(names)}." if len(names) <= MAX_LISTED else "See docs/config.md."
