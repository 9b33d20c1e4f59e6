"""The phrases that the player shows, and those from which it builds hints."""

import re
from functools import lru_cache

from pipeline.locales import LANGUAGES, Words, words_in
from pipeline.locales.phrases import VARIED, VOICES
from pipeline.puzzles.registry import FAMILIES

RELEASED_LANGUAGES = ("en", "ko")  # always in words.json, and in the steps that the server tells
SHOWN = ("player.", "level.", "cell.", "daily.")
# Naming what to leave out lets a new family's phrases through unasked.
ONLY_PRINTED = re.compile(
    r"(book|card|class|copyright|cover|date|rules)\.|[\w-]+\.((worked|lesson|heading)\.|rules)"
)


@lru_cache(16)
def offered_words(own: Words) -> dict[str, Words]:
    """Every language in the book's voice. The book's own wording is for its own language."""
    parent = own.language.partition("-")[0]  # a region's spelling stands in for its language
    others = {each: words_in(each, own.voice) for each in LANGUAGES if each != parent}
    return dict(sorted((others | {own.language: own}).items()))


@lru_cache(64)
def phrase_table(words: Words) -> dict[str, str]:
    wanted = (key for key in words.phrases if not key.endswith(VOICES["child"]))
    shown = {key: words.phrases[key] for key in wanted if not ONLY_PRINTED.match(key)}
    borrowed = {
        f"{name}.technique.{technique}": family.technique_name(technique, words)
        for name, family in FAMILIES.items()
        for technique in family.grader().techniques
    }
    return _with_bare_techniques(shown | borrowed)


def released_wording(own: Words) -> dict[str, dict[str, str]]:
    """What words.json holds. The player itself reads one language at a time."""
    return {
        language: {
            key: text
            for key, text in phrase_table(words).items()
            if (key.startswith(SHOWN) or "technique." in key) and not key.endswith(VARIED)
        }
        for language, words in offered_words(own).items()
        if language in (own.language, *RELEASED_LANGUAGES)
    }


def _with_bare_techniques(phrases: dict[str, str]) -> dict[str, str]:
    """A technique is also under its bare name, for puzzle files that name no family."""
    bare: dict[str, str] = {}
    for family in FAMILIES:
        for key in [key for key in phrases if key.startswith(f"{family}.technique.")]:
            bare.setdefault(key.partition(".")[2], phrases[key])
    return bare | phrases
