"""The wording that gets printed, one TOML file for each language.

What all books share is here. Each family keeps its own in its `wording/` folder.
A phrase that a language lacks is printed in English.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))
PLURAL_FORMS = ("zero", "one", "two", "few", "many")  # CLDR's, beside the plain key's "other"
# A phrase whose key has such an ending takes the place of the plain key's, the later the stronger.
VOICES = {"terse": (), "plain": ("_plain",), "child": ("_plain", "_child")}

Overrides = tuple[tuple[str, str], ...]


class Words:
    """`words("book.solution_on", page=7)` gives that phrase with its blanks filled."""

    def __init__(self, language: str, voice: str = "terse", overrides: Overrides = ()) -> None:
        if language not in LANGUAGES:
            raise KeyError(language)
        self.language, self.voice, self.overrides = language, voice, overrides
        # Each is put in the voice first, so that no English displaces a language's own phrase.
        self.phrases = _voiced(own_phrases("en"), voice)
        self.phrases = _laid_over(self.phrases, _voiced(own_phrases(language), voice))
        self.phrases |= overrides
        forms = (key.rpartition("_") for key in self.phrases)
        self._counted = {stem for stem, _, form in forms if form in PLURAL_FORMS}

    def __call__(self, key: str, /, **blanks: object) -> str:
        count = blanks.get("count")
        if isinstance(count, int) and key in self._counted:
            form = f"{key}_{self._locale.plural_form(count)}"
            key = form if form in self.phrases else key
        return self.phrases[key].format(**blanks)

    def joined(self, parts: Iterable[str], last: str = "and") -> str:
        from babel.lists import format_list

        if last == "and" and "list_separator" in self.phrases:
            return self.phrases["list_separator"].join(parts)
        return format_list(list(parts), "or" if last == "or" else "standard", self._locale)

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.phrases["grammar"])

    def date(self, day: date, style: str = "full") -> str:
        from babel.dates import format_date

        return format_date(day, self.phrases[f"date.{style}"], locale=self.language)


def _voiced(phrases: Mapping[str, str], voice: str) -> dict[str, str]:
    voiced = dict(phrases)
    for ending in VOICES[voice]:
        voiced |= {
            key.removesuffix(ending): text for key, text in phrases.items() if key.endswith(ending)
        }
    return voiced


def _laid_over(under: Mapping[str, str], over: Mapping[str, str]) -> dict[str, str]:
    """A phrase that is replaced takes its plural forms with it."""
    gone = {f"{key}_{form}" for key in over for form in PLURAL_FORMS}
    return {key: text for key, text in under.items() if key not in gone} | dict(over)


@cache
def own_phrases(language: str) -> Mapping[str, str]:
    return {key: text for path in wording_files(language) for key, text in phrases_of(path).items()}


def wording_files(language: str) -> list[Path]:
    """A family that is still being written may have English alone."""
    folders = [FOLDER, *sorted(FOLDER.parent.glob("puzzles/*/wording"))]
    return [path for folder in folders if (path := folder / f"{language}.toml").exists()]


def phrases_of(path: Path) -> dict[str, str]:
    return dict(_flattened(tomllib.loads(path.read_text(encoding="utf-8"))))


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@lru_cache(64)
def words_in(language: str = "en", voice: str = "terse", overrides: Overrides = ()) -> Words:
    return Words(language, voice, overrides)
