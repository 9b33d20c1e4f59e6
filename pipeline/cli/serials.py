"""Commands for the ledger, dailies and the player."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, note_slow_kernel, progress_bar
from pipeline.errors import counted, quoted, refuse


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
            help="The puzzle's number in the book, or several: 3 7 20-25.", metavar="NUMBER"
        ),
    ],
    jobs: shared.Jobs = None,
) -> None:
    """Swap puzzles of a published edition."""
    spans = [_span(word) for text in numbers for word in text.replace(",", " ").split()]
    change = pipeline.replace_puzzle(config, chain(*spans), jobs=jobs)
    finish(change.summary, change.notes, [change.ledger])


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
    out: shared.Out = None,
    jobs: shared.Jobs = None,
) -> None:
    """Make the day's issue, or a range of them."""
    from pipeline.config.values import parse_date

    first, last = (parse_date(day) if day is not None else None for day in (date, through))
    with progress_bar() as progress:
        run = pipeline.build_daily(
            config, out, date=first, through=last, jobs=jobs, progress=progress
        )
    made = {0: "There is no issue then.", 1: "Made 1 issue."}.get(
        len(run.folders), f"Made {len(run.folders)} issues."
    )
    finish(f"{made} The next is on {run.next_date:%A} {run.next_date}.", run.notes, run.folders)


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
