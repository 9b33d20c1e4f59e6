"""Reads the wording files, and lays voices, regions and overrides over one another."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
PLURAL_FORMS = ("zero", "one", "two", "few", "many")  # CLDR's, beside the plain key's "other"
INLINE, DEFINITE = "_inline", "_definite"
# A phrase may have these forms too, each under its own key with that ending.
FORMS = (*(f"_{form}" for form in PLURAL_FORMS), INLINE, DEFINITE)
# A phrase whose key has such an ending takes the place of the plain key's, the later the stronger.
VOICES = {"terse": (), "plain": ("_plain",), "child": ("_plain", "_child")}
VARIED = (*FORMS, *VOICES["child"])  # every ending that a key may have
BLANK = re.compile(r"\{\{|\}\}|\{([a-z_]+)\}")  # a doubled brace prints as one
ARTICLE = re.compile(r"\[(\w+’?)\]( ?)(.+)")


def blanks_of(text: str) -> list[str]:
    return [*dict.fromkeys(filter(None, BLANK.findall(text)))]


def has_stray_brace(text: str) -> bool:
    """Without one, `str.format` can do nothing but fill blanks."""
    return bool({*"{}"} & {*BLANK.sub("", text)})


def voiced(phrases: Mapping[str, str], voice: str) -> Mapping[str, str]:
    for ending in VOICES[voice]:
        spoken = (key for key in phrases if key.endswith(ending))
        phrases = laid_over(phrases, {key.removesuffix(ending): phrases[key] for key in spoken})
    return phrases


def laid_over(under: Mapping[str, str], over: Mapping[str, str]) -> dict[str, str]:
    """A phrase that is replaced takes its other forms with it."""
    gone = {key + form for key in over for form in FORMS}
    return {key: text for key, text in under.items() if key not in gone} | dict(over)


@cache
def own_phrases(language: str) -> Mapping[str, str]:
    """A region's files hold only what differs from its language's."""
    own = {key: text for path in wording_files(language) for key, text in phrases_of(path).items()}
    parent, _, region = language.partition("-")
    return {**own_phrases(parent), **own} if region else own


def wording_files(language: str) -> list[Path]:
    """A family that is still being written may have English alone."""
    folders = [FOLDER, FOLDER / "player", FOLDER / "site"]
    folders += sorted(FOLDER.parent.glob("puzzles/*/wording"))
    return [path for folder in folders if (path := folder / f"{language}.toml").exists()]


def phrases_of(path: Path) -> dict[str, str]:
    return dict(_flattened(tomllib.loads(path.read_text(encoding="utf-8"))))


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        elif noun := ARTICLE.fullmatch(value):
            yield prefix + key, noun[3]
            yield prefix + key + DEFINITE, "".join(noun.groups())
        else:
            yield prefix + key, value
