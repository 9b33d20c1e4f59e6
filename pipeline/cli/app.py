"""What the commands share: the app, common options and the ways of speaking."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from pipeline.cli.make import for_make
from pipeline.errors import Problem

MAX_PROBLEMS_SHOWN = 100
REDRAW_SECONDS = 0.1
LOG_SECONDS = 2

app = typer.Typer(
    help="Proved, graded puzzle books and daily puzzles. Start with: puzzlepress init NAME",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # rich would triple the time that --help takes
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

ConfigFile = Annotated[Path, typer.Argument(help="A YAML config.", metavar="CONFIG")]
Out = Annotated[Path | None, typer.Option(help="The folder to write into.")]
Jobs = Annotated[int | None, typer.Option(help="Worker processes. By default one for each core.")]
Family = Annotated[
    str | None,
    typer.Option(
        "--puzzle",
        help="sudoku (the default), killer, samurai, calcudoku, kakuro, futoshiki, word-search,"
        " wall-maze, maze (of numbers) or apart.",
    ),
]
Size = Annotated[str | None, typer.Option(help="The board's size, such as 9.")]
Level = Annotated[str | None, typer.Option(help="A level's name or number, such as hard or 4.")]
Variant = Annotated[
    str | None,
    typer.Option(
        help="diagonal or jigsaw for sudoku, addition for calcudoku, and circle, heart or star"
        " for wall-maze."
    ),
]
Symmetry = Annotated[
    str | None, typer.Option(help="rotate180 (the default), rotate90, mirror, transpose or none.")
]
Requires = Annotated[
    str | None, typer.Option(help="A technique that each must need, such as x-wing.")
]
Seed = Annotated[str | None, typer.Option(help="Any text. The same seed gives the same puzzles.")]
Gap = Annotated[int | None, typer.Option(help="The gap of Apart boards. By default 2.")]
Language = Annotated[str, typer.Option(help="en, en-US, de, es, fr, it, ja, ko or pt.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"puzzlepress {version('puzzlepress')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Options that come before a command."""


def say(*lines: object) -> None:
    """Everything but data goes to stderr."""
    for line in for_make(lines, app):
        print(line, file=sys.stderr)


def report(problems: Sequence[Problem]) -> None:
    say(*problems[:MAX_PROBLEMS_SHOWN])
    if len(problems) > MAX_PROBLEMS_SHOWN:
        say(f"... and {len(problems) - MAX_PROBLEMS_SHOWN:,} more problems.")


def finish(summary: str, notes: Iterable[str], paths: Iterable[Path] = ()) -> None:
    say(*(note if note.startswith("Warning") else f"Note: {note}" for note in notes), summary)
    for path in paths:
        print(path)


def note_slow_kernel() -> None:
    from pipeline.puzzles import stream

    if stream.__file__.endswith(".py"):
        say(
            "Note: the puzzle kernel is not compiled. The puzzles are the same, but hard ones are"
            " slow. For the fast build, install a C compiler (build-essential, Xcode's command line"
            " tools or Visual Studio Build Tools), then install puzzlepress again."
        )


@contextmanager
def progress_bar(*, beside_data: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal; in a log, a line for each task that takes a while."""
    note_slow_kernel()
    if not sys.stderr.isatty() or (beside_data and sys.stdout.isatty()):
        yield _logger(silent=beside_data)
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refresh thread, so that workers can be forked.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    row, current, drawn = bar.add_task("Starting"), "", 0.0

    def update(task: str, done: int, total: int) -> None:
        nonlocal current, drawn
        if task != current:
            bar.reset(row, total=total, description=task)
        if task != current or monotonic() - drawn > REDRAW_SECONDS:
            bar.update(row, completed=done, refresh=True)
            current, drawn = task, monotonic()

    with bar:
        yield update


def _logger(*, silent: bool) -> Callable[[str, int, int], None]:
    logged = monotonic()

    def log(task: str, done: int, total: int) -> None:
        nonlocal logged
        if not silent and monotonic() - logged > LOG_SECONDS:
            say(f"{task}: {done} of {total}" if done else task)
            logged = monotonic()

    return log
