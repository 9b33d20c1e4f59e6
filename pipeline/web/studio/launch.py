"""Starts the studio on loopback, in its folder."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path

from pipeline.config.load import find_config
from pipeline.config.source import MAX_MEGABYTES
from pipeline.errors import InputError
from pipeline.files import read_bytes
from pipeline.web.loopback import address_of, listen, serve
from pipeline.web.studio.app import make_app
from pipeline.web.studio.folder import Studio, is_hidden
from pipeline.web.studio.requests import Refusal

PORTS = range(8770, 8870)


def run_studio(
    config: Path | None, port: int | None, announce: Callable[[str, Path], None], *, browser: bool
) -> None:
    studio = studio_for(config)
    # Commands write into output/ in the working folder, and so does the studio.
    with chdir(studio.folder), _listener(port) as listener:
        app, address = make_app(studio), f"{address_of(listener)}{studio.token}/"
        announce(address, studio.folder)
        for step in studio.opening:
            step()
        if browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):  # the usual way to stop
            serve(app, listener)


def studio_for(config: Path | None) -> Studio:
    """In the working folder, or in the config's own if it lies elsewhere."""
    here = Path.cwd()
    if config is None or config.is_dir():
        return Studio(config or here)
    path = find_config(config)
    read_bytes(path, MAX_MEGABYTES)  # one that cannot be read is refused in the terminal
    real = path.resolve()
    is_here = real.is_relative_to(here) and not is_hidden(real.relative_to(here))
    folder, named = here if is_here else real.parent, path.parent.resolve() / path.name
    try:  # a link's own name is the book's, as it is for the other commands
        return Studio(folder, named if named.is_relative_to(folder) else real)
    except Refusal as refusal:
        raise InputError(refusal.problem) from None


def _listener(port: int | None) -> socket.socket:
    for each in PORTS if port is None else ():
        with suppress(InputError):
            return listen(each)
    return listen(port or 0)


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    is_unix = os.name == "posix" and os.uname().sysname != "Darwin"
    return not is_unix or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
