"""Commands for the player and the studio."""

from pathlib import Path
from typing import Annotated

import typer

import pipeline
from pipeline.cli import app as shared
from pipeline.cli.app import app, finish, note_slow_kernel, progress_bar, say
from pipeline.errors import counted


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


@app.command()
def studio(
    config: Annotated[
        Path | None, typer.Argument(help="A config to open.", metavar="[CONFIG]")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(help="The port. By default 8770, or the next free one.", min=0, max=65535),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Make a book in your browser, beside its pages."""
    from pipeline.web.studio.launch import run_studio

    def announce(address: str, folder: Path) -> None:
        say(f"The studio keeps its books in {folder} and is at this address (Ctrl-C stops it):")
        print(address, flush=True)

    note_slow_kernel()
    run_studio(config, port, announce, browser=not no_browser)
