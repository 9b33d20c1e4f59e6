"""Starts the player's server on loopback."""

from collections.abc import Callable, Sequence
from functools import cache

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike
from pipeline.products.player.playlist import Playlist, follow_playlist
from pipeline.web.loopback import address_of, listen, serve
from pipeline.web.server import Player, make_app


def run_server(
    config: ConfigLike | None, port: int, announce: Callable[[str, Sequence[str]], None]
) -> None:
    with Workers() as workers:
        player = Player(cache(Playlist) if config is None else follow_playlist(config, workers))
    app = make_app(player)
    with listen(port) as listener:
        announce(address_of(listener), player.latest.notes)
        serve(app, listener)
