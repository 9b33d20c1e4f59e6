"""The wording that gets printed, one TOML file for each language.

What all books share is here, with a game's phrases in `player/` and the rest of the web page's in
`site/`. Each family keeps its own in its `wording/` folder.
A phrase that a language lacks is printed in English.
"""

from collections.abc import Iterable
from datetime import date
from functools import cached_property, lru_cache, reduce
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from pipeline.locales.languages import LANGUAGES, find_language
from pipeline.locales.phrases import (
    DEFINITE,
    INLINE,
    PLURAL_FORMS,
    has_stray_brace,
    laid_over,
    own_phrases,
    voiced,
)

if TYPE_CHECKING:
    from babel import Locale

__all__ = ["LANGUAGES", "Overrides", "Words", "capital", "find_language", "words_in"]

Overrides = tuple[tuple[str, str], ...]


class Words:
    """`words("card.solution_on", page=7)` gives that phrase with its blanks filled."""

    def __init__(self, language: str, voice: str = "terse", overrides: Overrides = ()) -> None:
        if language not in LANGUAGES:
            raise KeyError(language)
        if any(has_stray_brace(text) for _, text in overrides):
            raise ValueError("Braces may hold only the name of a blank.")
        self.language, self.voice, self.overrides = language, voice, overrides
        # Each is put in the voice first, so that no English displaces a language's own phrase.
        spoken = (voiced(own_phrases(each), voice) for each in ("en", language))
        self.phrases = laid_over(laid_over(*spoken), dict(overrides))
        forms = (key.rpartition("_") for key in self.phrases)
        self._counted = {stem for stem, _, form in forms if form in PLURAL_FORMS}

    def __reduce__(self) -> tuple[Any, ...]:
        return words_in, (self.language, self.voice, self.overrides)

    def __call__(self, key: str, /, **blanks: object) -> str:
        count = blanks.get("count")
        if isinstance(count, int) and key in self._counted:
            form = f"{key}_{self._plural_form(count)}"
            key = form if form in self.phrases else key
        return self.phrases[key].format(**blanks)

    def inline(self, key: str) -> str:
        """A name as it stands inside a sentence."""
        return self(key + INLINE if key + INLINE in self.phrases else key)

    def definite(self, name: str) -> str:
        """A symbol's name with its article, in the languages where that depends on the name."""
        if name in self._with_articles:
            return self._with_articles[name]
        sort = "number" if name.isdigit() else "letter" if name in {*ascii_uppercase} else "other"
        pattern = self.phrases.get(f"article.{name}") or self.phrases.get(f"article.{sort}")
        return pattern.format(name=name) if pattern else name

    def joined(self, parts: Iterable[str], last: str = "and") -> str:
        """Like '1, 2 and 3'."""
        names = list(parts)
        return self._chain(last, [self._chain("comma", names[:-1]), *names[-1:]])

    def facts(self, *parts: str) -> str:
        """Like 'Sudoku · Easy'."""
        return self._chain("facts", parts)

    def sentences(self, *parts: str) -> str:
        return self._chain("sentences", parts)

    def labelled(self, label: str, text: str) -> str:
        """Like 'Hidden Single: In row 3...'."""
        return self._chain("label", (label, text))

    def date(self, day: date, style: str = "full") -> str:
        from babel.dates import format_date

        pattern = self.phrases[f"date.{style}"]
        if day.day == 1:  # as in "1er mai"
            pattern = self.phrases.get(f"date.{style}_one", pattern)
        return format_date(day, pattern, locale=self._locale)

    def _plural_form(self, count: int) -> str:
        if self.language == "en":  # spares a plain book the loading of Babel's tables
            return "one" if count == 1 else "other"
        return self._locale.plural_form(count)

    def _chain(self, joint: str, parts: Iterable[str]) -> str:
        pattern, texts = self.phrases[f"join.{joint}"], [*filter(None, parts)] or [""]
        return reduce(lambda first, last: pattern.format(first=first, last=last), texts)

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.phrases["locale"])

    @cached_property
    def _with_articles(self) -> dict[str, str]:
        keys = (key for key in self.phrases if key.endswith(DEFINITE))
        return {self.phrases[key.removesuffix(DEFINITE)]: self.phrases[key] for key in keys}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(64)
def words_in(language: str = "en", voice: str = "terse", overrides: Overrides = ()) -> Words:
    return Words(language, voice, overrides)
