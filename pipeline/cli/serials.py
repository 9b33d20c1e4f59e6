"""Commands for the ledger, dailies and the player."""

import re
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, note_slow_kernel, progress_bar
from pipeline.errors import counted, quoted, refuse

if TYPE_CHECKING:
    from pipeline.products.dailies.job import DailyRun


@app.command()
def publish(
    config: shared.ConfigFile,
    built: Annotated[
        Path | None,
        typer.Option("--from", help="The build. By default the last handoff, else the last book."),
    ] = None,
) -> None:
    """Freeze a built book's puzzles in the ledger."""
    change = pipeline.publish_edition(config, built)
    finish(
        f"{change.summary} Keep the ledger safe: reprints depend on it.",
        change.notes,
        [change.ledger],
    )


@app.command()
def replace(
    config: shared.ConfigFile,
    numbers: Annotated[
        list[str],
        typer.Argument(
            help="The puzzle's number in the book, or several: 3 7 20-25. For a daily, its date.",
            metavar="NUMBER",
        ),
    ],
    name: Annotated[str | None, typer.Option(help="Which of a day's puzzles.")] = None,
    out: Annotated[Path | None, typer.Option(help="The folder of a daily's issues.")] = None,
    unprinted: Annotated[
        bool, typer.Option("--unprinted", help="Today's issue has not reached its readers.")
    ] = False,
    jobs: shared.Jobs = None,
) -> None:
    """Swap puzzles of a published edition, or one of a daily issue."""
    loaded, typed = pipeline.load_config(config), " ".join(numbers)
    wanted = typed if loaded.week else chain(*map(_span, typed.replace(",", " ").split()))
    change = pipeline.replace_puzzle(
        loaded, wanted, name=name, out=out, unprinted=unprinted, jobs=jobs
    )
    finish(change.summary, change.notes, [change.ledger, *change.folders])


def _span(word: str) -> Iterable[int | str]:
    if re.fullmatch(r"\d{1,9}[a-zA-Z]", word):  # of an annual that keeps its issues' numbers
        return [word]
    found = re.fullmatch(r"\+?(\d{1,9})(?:[-\u2013](\d{1,9}))?", word)
    if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise refuse(f"{quoted(word)} is not a puzzle's number.", "Write it like 87, or 20-25.")
    return span


@app.command()
def adopt(
    config: shared.ConfigFile,
    file: Annotated[
        Path,
        typer.Argument(
            help="A puzzle file, another ledger, or the config's own output folder.", metavar="FILE"
        ),
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name in the ledger. By default the file's.")
    ] = None,
    puzzle: shared.Family = None,
    variant: shared.Variant = None,
    gap: shared.Gap = None,
    jobs: shared.Jobs = None,
) -> None:
    """Add a book made elsewhere to a config's series, or rebuild a lost ledger."""
    change = pipeline.adopt(
        config, file, name=name, puzzle=puzzle, variant=variant, gap=gap, jobs=jobs
    )
    finish(change.summary, change.notes, [change.ledger])


@app.command()
def daily(
    config: shared.ConfigFile,
    date: Annotated[
        str | None, typer.Option(help="The day, like 2027-01-04. By default today.")
    ] = None,
    through: Annotated[str | None, typer.Option(help="The last day of a range.")] = None,
    redo_from: Annotated[
        str | None,
        typer.Option(
            help="Make the issues from this day on again, as the config now is, and remove any"
            " after --through. Only for issues that have not run."
        ),
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Do not ask before entering many issues.")
    ] = False,
    out: shared.Out = None,
    jobs: shared.Jobs = None,
) -> None:
    """Make the day's issue, or a range of them."""
    from pipeline.config.values import parse_date
    from pipeline.products.dailies.changes import change_lines

    days = (date, through, redo_from)
    first, last, redo = (parse_date(day) if day is not None else None for day in days)
    asks = not yes and all(each and each.isatty() for each in (sys.stdin, sys.stderr))
    with ExitStack() as stack:
        # The bar waits for the first step, since it would draw over a question.
        bar = cache(lambda: stack.enter_context(progress_bar()))
        run = pipeline.build_daily(
            config,
            out,
            date=first,
            through=last,
            redo_from=redo,
            confirm=_ask if asks else None,
            jobs=jobs,
            progress=lambda *step: bar()(*step),
        )
    shared.say(*change_lines(run.changes))
    made = _outcome(run, is_redo=bool(redo))
    finish(f"{made} The next is on {run.next_date:%A} {run.next_date}.", run.notes, run.folders)


def _ask(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _outcome(run: "DailyRun", *, is_redo: bool) -> str:
    made = f"Made {len(run.folders)} issue{'s' * (len(run.folders) != 1)}"
    if is_redo:
        changed = (
            f"{counted(len(run.changes), 'day')} changed" if run.changes else "No puzzle changed"
        )
        return f"{made} again. {changed}." if run.folders else f"{changed}."
    if run.ready_through:
        return f"{made}. " * bool(run.folders) + f"None is missing up to {run.ready_through}."
    return f"{made}." if run.folders else "There is no issue then."


@app.command()
def site(config: shared.ConfigFile, out: shared.Out = None, jobs: shared.Jobs = None) -> None:
    """Write the player for a book or a daily archive as static files."""
    with progress_bar() as progress:
        built = pipeline.build_site(config, out, jobs=jobs, progress=progress)
    finish(
        f"Put this folder, with its {counted(len(built.ids), 'puzzle')}, on any web host.",
        built.notes,
        [built.folder],
    )


@app.command()
def serve(
    config: Annotated[
        Path | None, typer.Argument(help="A config whose puzzles to list.", metavar="[CONFIG]")
    ] = None,
    port: Annotated[
        int, typer.Option(help="The port; 0 picks a free one.", min=0, max=65535)
    ] = 8000,
) -> None:
    """Run the player on this machine."""
    from pipeline.web.launch import run_server

    note_slow_kernel()
    run_server(
        config, port, lambda url, notes: finish(f"The player is at {url} (Ctrl-C stops it).", notes)
    )
