"""The player: its files, their static export and the local server."""
