"""A theme's fonts, found and opened."""

import os
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.confinement import is_outside
from pipeline.errors import InputError, quoted, refuse, suggestion
from pipeline.figure import Role
from pipeline.near_files import CHECK, mend_for_missing
from pipeline.puzzles.registry import plain
from pipeline.text.families import Source, user_faces
from pipeline.text.fonts import Fonts, default_fonts
from pipeline.text.opening import version_of
from pipeline.text.sources import FAMILIES, FontFile
from pipeline.themes import Named

SUFFIXES = (".ttf", ".otf", ".ttc")
OWN_FONT = "For a font of your own, copy its .ttf or .otf file to this folder and give its name."
ROLES: dict[str, dict[str, Role]] = {
    "heading": {"regular": "heading", "bold": "heading"},
    "body": {
        "regular": "regular",
        "bold": "bold",
        "italic": "italic",
        "bold_italic": "bold-italic",
    },
    "digits": {"regular": "answer", "bold": "given"},
}


def fonts_for(config: Config) -> Fonts:
    settings, faces = config.settings, dict[Role, FontFile]()
    for use, family in config.theme.fonts.items():
        faces |= _faces(ROLES[use], family) if family else {}
    if not (faces or settings.font) and settings.language == "en":
        return default_fonts()
    with config.blaming("font"):
        fallback = _fallback(config)
        versions = map(version_of, (fallback or "", *(each.source for each in faces.values())))
        return _fonts(tuple(faces.items()), fallback, settings.language, tuple(versions))


@lru_cache(16)
def _fonts(
    faces: tuple[tuple[Role, FontFile], ...],
    fallback: Path | None,
    language: str,
    _versions: object,
) -> Fonts:
    """They keep what they have measured, until one of their files changes."""
    return Fonts(dict(faces), fallback, language)


def _fallback(config: Config) -> Path | None:
    name = config.settings.font
    if not name:
        return None
    path = config.folder / name
    if not os.path.lexists(path):
        if plain(name) in FAMILIES:
            mend = f"For the book's own type, write 'fonts: {{body: {name}}}' in its place."
            raise refuse(f"'font' takes a file, and {quoted(name)} is a built-in family.", mend)
        mend = mend_for_missing(path, CHECK if path.suffix else OWN_FONT, SUFFIXES)
        raise refuse(f"{path}: There is no such file.", mend)
    return path


def _faces(roles: Mapping[str, Role], family: Mapping[str, Named]) -> dict[Role, FontFile]:
    sources: dict[Role, Source] = {}
    weights: dict[Role, float] = {}
    for weight, named in family.items():
        with named.blaming():
            if weight not in roles:
                raise refuse("Only the body has italics.", "Remove this.")
            name, _, number = named.text.rpartition(" ")
            if not (name and re.fullmatch("[1-9][0-9]{2}", number)):
                name, number = named.text, ""
            role, is_built_in = roles[weight], plain(name) in FAMILIES
            sources[role] = plain(name) if is_built_in else named.folder / name
            weights |= {role: int(number)} if number else {}
            if not is_built_in:
                _check_file(named._replace(text=name), role)
    whole = sources[roles["regular"]] if family.keys() == {"regular"} else None
    return user_faces(whole or sources, dict.fromkeys(roles.values()), weights)


def _check_file(named: Named, role: Role) -> None:
    """So that a fault is placed on the line that names the font."""
    if not (named.path.suffix or is_outside(named.path) or named.path.exists()):
        cause = f"{quoted(named.text)} is not a built-in font or a file."
        mend = suggestion(plain(named.text), FAMILIES)
        mend += "" if mend.endswith("?") else f" {OWN_FONT}"
        raise refuse(cause, mend_for_missing(named.path, mend, SUFFIXES))
    try:
        user_faces(named.path, [role])
    except InputError as error:
        cause, mend = error.problems[0][:2]
        raise refuse(f"{named.path}: {cause}", mend) from None
