"""The files that a page is served, and what a browser is told that they are."""

from pathlib import Path, PurePath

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


def static_files(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("[!.]*.*"))}


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePath(name).suffix, "text/plain")
