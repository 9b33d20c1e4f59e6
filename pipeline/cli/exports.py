"""Commands that make files for other tools and for shops."""

from typing import Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, progress_bar
from pipeline.errors import counted


@app.command()
def export(
    config: shared.ConfigFile,
    format: Annotated[str, typer.Option(help="png, svg, pdf or pptx.")] = "png",
    transparent: Annotated[
        bool, typer.Option("--transparent", help="Leave out the white background.")
    ] = False,
    width: Annotated[
        int | None, typer.Option(help="A PNG's pixels across. By default 1,800.")
    ] = None,
    out: shared.Out = None,
    jobs: shared.Jobs = None,
) -> None:
    """Write each puzzle and solution as a picture, or the pages as slides."""
    with progress_bar() as progress:
        built = pipeline.export_book(
            config,
            out,
            format=format,
            transparent=transparent,
            pixels=width,
            jobs=jobs,
            progress=progress,
        )
    puzzles = counted(len(built.manifest["puzzles"]), "proved puzzle")
    files = counted(len(built.files), "file")
    finish(f"Exported {puzzles} and the solutions, in {files}.", built.notes, built.files[-1:])


@app.command()
def bundle(config: shared.ConfigFile, out: shared.Out = None, jobs: shared.Jobs = None) -> None:
    """Make a download shop's files: A4 and Letter, terms, pictures and a zip."""
    with progress_bar() as progress:
        built = pipeline.build_bundle(config, out, jobs=jobs, progress=progress)
    puzzles = counted(len(built.manifest["puzzles"]), "proved puzzle")
    size = (built.folder / "bundle.zip").stat().st_size / 1e6
    finish(f"Bundled {puzzles}. bundle.zip is {size:.1f} MB.", built.notes, built.files)
