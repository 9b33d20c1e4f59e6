"""The command that opens the studio."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.app import app, note_slow_kernel, say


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
