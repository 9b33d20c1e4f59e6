"""Commands that make files for other tools and for shops."""

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, progress_bar
from pipeline.errors import counted


@app.command()
def bundle(config: shared.ConfigFile, out: shared.Out = None, jobs: shared.Jobs = None) -> None:
    """Make a download shop's files: A4 and Letter, terms, pictures and a zip."""
    with progress_bar() as progress:
        built = pipeline.build_bundle(config, out, jobs=jobs, progress=progress)
    puzzles = counted(len(built.manifest["puzzles"]), "proved puzzle")
    size = (built.folder / "bundle.zip").stat().st_size / 1e6
    finish(f"Bundled {puzzles}. bundle.zip is {size:.1f} MB.", built.notes, built.files)
