"""What a browser is told that a file is."""

from pathlib import PurePath

MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".pdf": "application/pdf",
    ".ttf": "font/ttf",
}


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePath(name).suffix, "text/plain")
