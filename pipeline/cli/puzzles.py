"""Commands for single puzzles and puzzle files."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, note_slow_kernel, progress_bar, say
from pipeline.errors import refuse

if TYPE_CHECKING:
    from pipeline import Puzzle

PuzzleFile = Annotated[
    str, typer.Argument(help="A puzzle file, or - for standard input.", metavar="FILE")
]
Answers = Annotated[str, typer.Option("--format", help="text or jsonl.")]
Steps = Annotated[bool, typer.Option("--steps", help="Explain the solve, step by step.")]


@app.command()
def generate(
    size: shared.Size = None,
    level: shared.Level = None,
    count: Annotated[int, typer.Option(help="How many puzzles.")] = 1,
    puzzle: shared.Family = None,
    variant: shared.Variant = None,
    symmetry: shared.Symmetry = None,
    requires: shared.Requires = None,
    seed: shared.Seed = None,
    format: Annotated[
        str, typer.Option(help="text, line, jsonl, csv, sdm, opensudoku or ipuz.")
    ] = "text",
    jobs: shared.Jobs = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
) -> None:
    """Stream proved puzzles."""
    from contextlib import closing

    from pipeline.catalog.draw import fresh_seed
    from pipeline.formats.writing import SCORED, WRITERS
    from pipeline.puzzles.registry import pick

    format, used = pick(format, list(WRITERS), "a format"), fresh_seed() if seed is None else seed
    stream = pipeline.generate(
        size,
        level,
        count,
        puzzle=puzzle,
        variant=variant,
        symmetry=symmetry,
        requires=requires,
        seed=used,
        jobs=jobs,
        scheduler=scheduler,
        scored=format in SCORED,
    )
    if seed is None:
        say(f"For the same puzzles again, add --seed {used}")
    with closing(stream), progress_bar(beside_data=True) as progress:
        sys.stdout.writelines(WRITERS[format](_counted(stream, count, progress)))


def _counted(
    puzzles: Iterable["Puzzle"], total: int, progress: Callable[[str, int, int], None]
) -> Iterator["Puzzle"]:
    for done, puzzle in enumerate(puzzles, 1):
        progress("Making puzzles", done, total)
        yield puzzle


@app.command()
def show(
    puzzle_id: Annotated[
        str,
        typer.Argument(
            help="An ID, such as 9-3-1cn. With --in, also a number or a date.", metavar="ID"
        ),
    ],
    format: Annotated[
        str | None,
        typer.Option(help="text, json, svg, png or pdf. By default that of --out, or text."),
    ] = None,
    solution: Annotated[bool, typer.Option("--solution", help="Show it solved.")] = False,
    steps: Steps = False,
    where: Annotated[
        Path | None,
        typer.Option("--in", help="Say where it appeared, going by this config or folder."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="Which of a day's puzzles.")] = None,
    out: Annotated[Path | None, typer.Option(help="The file to write.")] = None,
    width: Annotated[int, typer.Option(help="A PNG's width in pixels.")] = 1800,
    symbols: Annotated[
        str | None,
        typer.Option(help="digits, letters, shapes, a set such as animals, or a list of pictures."),
    ] = None,
    ink: Annotated[str, typer.Option(help="For pictures as symbols: colour or black.")] = "colour",
    language: shared.Language = "en",
) -> None:
    """Show one puzzle as text, JSON or a picture."""
    from pipeline.cli.showing import puzzles_to_show, with_details
    from pipeline.products.single import FORMATS
    from pipeline.puzzles.registry import pick
    from pipeline.storage import write_files

    note_slow_kernel()
    suffix = out.suffix[1:].lower() if out else ""
    format = pick(
        (format or (suffix if suffix in FORMATS else "text")).replace("jsonl", "json"),
        FORMATS,
        "a format",
    )
    if steps and format not in ("text", "json"):
        raise refuse("Steps cannot go in a picture.", "Use --format text or json.")
    shown = puzzles_to_show(puzzle_id, where, name, as_picture=format not in ("text", "json"))
    data = b""
    for each in shown:
        drawn = pipeline.render_puzzle(
            each.puzzle,
            format,
            solution=solution,
            pixels=width,
            language=language,
            symbols=symbols or each.symbols,
            ink=ink,
        )
        data += b"\n" * bool(data and format == "text") + with_details(
            drawn, each, format, steps, language
        )
    if out is None and format in ("png", "pdf") and sys.stdout.isatty():
        out = Path(f"{shown[0].puzzle.id}{'-solution' * solution}.{format}")
    if out:
        write_files({out: data})
        say(f"Wrote {out}")
    else:
        sys.stdout.buffer.write(data)


@app.command()
def solve(
    file: PuzzleFile,
    limit: Annotated[int, typer.Option(help="Count up to this many solutions.")] = 2,
    puzzle: shared.Family = None,
    variant: shared.Variant = None,
    gap: shared.Gap = None,
    format: Answers = "text",
    jobs: shared.Jobs = None,
) -> None:
    """Say whether each puzzle has one solution, several or none."""
    from pipeline.cli.answers import answer_file

    raise typer.Exit(answer_file(file, puzzle, variant, gap, format, jobs, limit=limit))


@app.command()
def grade(
    file: PuzzleFile,
    steps: Steps = False,
    ladder: Annotated[
        str | None,
        typer.Option(help="patterns (the default), or chains for sudoku levels 7 and 8."),
    ] = None,
    puzzle: shared.Family = None,
    variant: shared.Variant = None,
    gap: shared.Gap = None,
    format: Answers = "text",
    language: shared.Language = "en",
    jobs: shared.Jobs = None,
) -> None:
    """Give each puzzle's level, techniques and solving time."""
    from pipeline.cli.answers import answer_file

    steps_in = language if steps else None
    raise typer.Exit(
        answer_file(file, puzzle, variant, gap, format, jobs, steps_in=steps_in, ladder=ladder)
    )
