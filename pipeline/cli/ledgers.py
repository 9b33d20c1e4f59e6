"""Commands that write a ledger."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish
from pipeline.errors import quoted, refuse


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
