"""Commands that make and check books."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, progress_bar, say
from pipeline.errors import counted, refuse


@app.command()
def init(
    name: Annotated[
        str | None, typer.Argument(help="The config's name, such as my-book.", metavar="[NAME]")
    ] = None,
    sample: Annotated[
        str | None, typer.Option("--from", help="A sample to start from, such as kids.")
    ] = None,
) -> None:
    """Write a config to start from. With no name, list the samples."""
    from pipeline.products.starter import samples

    if name is None and sample is None:
        for each, about in samples().items():
            print(f"{each:13}{about}")
        say("Start with: puzzlepress init NAME, or puzzlepress init NAME --from SAMPLE")
        return
    path = pipeline.init_config(name if name is not None else f"my-{sample}", sample)
    text = path.read_text(encoding="utf-8")
    command = next((each for each in ("daily", "bundle") if f"\n{each}:" in text), "book")
    offer = [] if sample else ["To start from a finished design, see: puzzlepress init"]
    finish(f"Edit {path}, then run: puzzlepress {command} {shlex.quote(str(path))}", offer, [path])


@app.command()
def book(
    config: Annotated[
        Path | None,
        typer.Argument(
            help="A YAML config. Options override its top settings.", metavar="[CONFIG]"
        ),
    ] = None,
    size: shared.Size = None,
    level: shared.Level = None,
    count: Annotated[str | None, typer.Option(help="How many puzzles. With no config, 24.")] = None,
    layout: Annotated[str | None, typer.Option(help="Puzzles on a page: 1, 2, 4 or 6.")] = None,
    puzzle: shared.Family = None,
    variant: shared.Variant = None,
    symmetry: shared.Symmetry = None,
    requires: shared.Requires = None,
    title: Annotated[str | None, typer.Option(help="Without one you get plain sheets.")] = None,
    seed: shared.Seed = None,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="Also write booklet.pdf, to fold and staple.")
    ] = False,
    out: shared.Out = None,
    jobs: shared.Jobs = None,
) -> None:
    """Make book.pdf and manifest.json."""
    from pipeline.catalog.draw import fresh_seed

    options = {
        "size": size,
        "level": level,
        "count": count,
        "layout": layout,
        "puzzle": puzzle,
        "variant": variant,
        "symmetry": symmetry,
        "requires": requires,
        "title": title,
        "seed": seed,
    }
    notes = []
    if config is None and not any(options.values()):
        config = _only_config()
    if config is None:
        options |= {"seed": seed or fresh_seed(), "count": count or "24"}
        notes = [] if seed else [f"For the same puzzles again, add --seed {options['seed']}"]
    loaded = pipeline.load_config({} if config is None else config, **options)
    with progress_bar() as progress:
        built = pipeline.build_book(loaded, out, booklet=booklet, jobs=jobs, progress=progress)
    puzzles = counted(len(built.manifest["puzzles"]), "proved puzzle")
    weeks = f", for {counted(loaded.class_weeks[-1], 'week')}" if any(loaded.class_weeks) else ""
    finish(
        f"Made {puzzles} on {counted(built.manifest['pages'], 'page')}{weeks}.",
        notes + built.notes,
        built.files,
    )


def _only_config() -> Path:
    found = [*Path().glob("*.yaml"), *Path().glob("*.yml")]
    if len(found) != 1:
        raise refuse("Name a config.", "Or try: puzzlepress book --size 9 --level easy --count 24")
    return found[0]


@app.command()
def handoff(config: shared.ConfigFile, out: shared.Out = None, jobs: shared.Jobs = None) -> None:
    """Make and check everything that a printer asks for."""
    with progress_bar() as progress:
        built = pipeline.build_handoff(config, out, jobs=jobs, progress=progress)
    verdict = (
        "is not ready to print: see the warning" if built.repeats_a_volume else "passed every check"
    )
    finish(f"The package of {built.manifest['pages']} pages {verdict}.", built.notes, built.files)


@app.command()
def cover(config: shared.ConfigFile, out: shared.Out = None, jobs: shared.Jobs = None) -> None:
    """Preview the cover, and write a guide for drawing your own."""
    with progress_bar() as progress:
        built = pipeline.build_cover(config, out, jobs=jobs, progress=progress)
    finish(f"The cover is measured for {built.manifest['pages']} pages.", built.notes, built.files)


@app.command()
def verify(
    folder: Annotated[
        Path,
        typer.Argument(help="A folder that book, handoff, bundle or daily wrote.", metavar="DIR"),
    ],
    format: Annotated[str, typer.Option(help="text, or jsonl for one record a fault.")] = "text",
    jobs: shared.Jobs = None,
) -> None:
    """Read a finished PDF back and check it."""
    from pipeline.puzzles.registry import pick

    as_records = pick(format, ("text", "jsonl"), "a format") == "jsonl"
    with progress_bar() as progress:
        result = pipeline.verify(folder, jobs=jobs, progress=progress)
    say(*(f"Note: {note}" for note in result.notes))
    for fault in result.faults:
        print(json.dumps(fault._asdict()) if as_records else fault)
    (say if as_records else print)(result.summary)
    raise typer.Exit(0 if result.ok else 1)


@app.command()
def themes(
    name: Annotated[str | None, typer.Argument(help="A theme to print.", metavar="[NAME]")] = None,
) -> None:
    """List the themes, or print one to copy and edit."""
    from pipeline.puzzles.registry import pick
    from pipeline.themes import NAMES, theme_file

    if name:
        print(theme_file(pick(name, NAMES, "a theme")).read_text(encoding="utf-8"), end="")
        return
    for each in NAMES:
        about = theme_file(each).read_text(encoding="utf-8").partition("\n")[0]
        print(f"{each:10}{about.removeprefix('# ')}")


@app.command()
def wording(
    config: Annotated[
        Path | None, typer.Argument(help="Show what this config prints.", metavar="[CONFIG]")
    ] = None,
    language: Annotated[str | None, typer.Option(help="By default the config's, or en.")] = None,
) -> None:
    """List every printed phrase with its key, to copy into a config."""
    from pipeline.products.phrases import phrase_list

    loaded = pipeline.load_config({"count": 1} if config is None else config, language=language)
    print(phrase_list(loaded))


@app.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    from pipeline.config.schema import json_schema

    print(json.dumps(json_schema(), indent=2))
