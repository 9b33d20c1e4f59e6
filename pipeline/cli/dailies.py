"""The command that makes a daily feed's issues."""

import sys
from contextlib import ExitStack
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, progress_bar, say
from pipeline.errors import counted

if TYPE_CHECKING:
    from pipeline.products.dailies.job import DailyRun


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
    from pipeline.config.dates import parse_date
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
    say(*change_lines(run.changes))
    made = _outcome(run, is_redo=bool(redo))
    finish(f"{made} The next is on {run.next_date:%A} {run.next_date}.", run.notes, run.folders)


def _ask(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _outcome(run: "DailyRun", *, is_redo: bool) -> str:
    made = f"Made {counted(len(run.folders), 'issue')}"
    if is_redo:
        changed = (
            f"{counted(len(run.changes), 'day')} changed" if run.changes else "No puzzle changed"
        )
        return f"{made} again. {changed}." if run.folders else f"{changed}."
    if run.ready_through:
        return f"{made}. " * bool(run.folders) + f"None is missing up to {run.ready_through}."
    return f"{made}." if run.folders else "There is no issue then."
