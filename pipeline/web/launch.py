"""Starts the player's server on loopback."""

import os
import socket
from collections.abc import Callable, Sequence

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike
from pipeline.errors import refuse
from pipeline.products.playlist import Playlist, make_playlist, plain_lettering

HOST = "127.0.0.1"
MAX_CONNECTIONS = 200


def run_server(
    config: ConfigLike | None, port: int, announce: Callable[[str, Sequence[str]], None]
) -> None:
    try:
        import uvicorn

        from pipeline.web.server import make_app
    except ImportError:
        raise refuse(
            "serve needs Starlette and uvicorn.", "Install puzzlepress with its 'web' extra."
        ) from None
    with Workers() as workers:
        playlist = (
            Playlist("", plain_lettering()) if config is None else make_playlist(config, workers)
        )
    app = make_app(playlist.title, playlist.lettering, playlist.entries)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise refuse(
            f"Port {port} cannot be used: {reason}.", "Choose another with --port."
        ) from None
    with listener:
        announce(f"http://{HOST}:{listener.getsockname()[1]}/", playlist.notes)
        settings = uvicorn.Config(
            app, log_level="warning", limit_concurrency=MAX_CONNECTIONS, timeout_graceful_shutdown=1
        )
        uvicorn.Server(settings).run([listener])
