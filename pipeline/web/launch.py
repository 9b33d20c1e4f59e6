"""Starts the player's server on loopback."""

import os
import socket
from collections.abc import Callable, Sequence
from functools import cache

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike
from pipeline.errors import refuse
from pipeline.products.playlist import Playlist, follow_playlist

HOST = "127.0.0.1"
MAX_CONNECTIONS = 200


def run_server(
    config: ConfigLike | None, port: int, announce: Callable[[str, Sequence[str]], None]
) -> None:
    try:
        import uvicorn

        from pipeline.web.server import Player, make_app
    except ImportError:
        raise refuse(
            "serve needs Starlette and uvicorn.", "Install puzzlepress with its 'web' extra."
        ) from None
    with Workers() as workers:
        player = Player(cache(Playlist) if config is None else follow_playlist(config, workers))
    app = make_app(player)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise refuse(
            f"Port {port} cannot be used: {reason}.", "Choose another with --port."
        ) from None
    with listener:
        announce(f"http://{HOST}:{listener.getsockname()[1]}/", player.latest.notes)
        settings = uvicorn.Config(
            app, log_level="warning", limit_concurrency=MAX_CONNECTIONS, timeout_graceful_shutdown=1
        )
        uvicorn.Server(settings).run([listener])
