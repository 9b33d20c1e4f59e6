"""Where a line may end, and how much is lost by ending it there."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from pipeline.text.characters import (
    NO_BREAK_SPACES,
    THAI,
    UNSPACED_CJK,
    graphemes,
    han_language,
    has_cjk,
)

SPACES = re.compile(rf"[^\S{NO_BREAK_SPACES}\u3000]+")
# Unicode's rules for CJK, by category: what may not start a line, and what may not end one.
NO_START, NO_END = ("Pe", "Pf", "Po", "Pd", "Lm", "Sk", "Zs"), ("Ps", "Pi", "Sc")
SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\uff5e"
GLUE = NO_BREAK_SPACES + "\u2011\u2060"
HYPHENS = "-\u2010–/"

# Spaces that are better not broken, each with the cost. Lines cost their gap, squared.
RANGE = re.compile(r"(?<=\d)( )\S{1,3}( )(?=\d)|(?<=\b[A-Z])( )\S{1,3}( )(?=[A-Z]\b)")
TIES = (
    (re.compile(r"(?<=[^\W\d])( )(?=\d)"), 0.03),  # "row 5"
    (RANGE, 0.2),  # "1 to 9"
    (re.compile(r"( )(?=[?!:;»·–—%])|(?<=«)( )"), 0.6),
)


class Rank(IntEnum):
    """A later rank is used only inside a piece that is too long for a line."""

    WORD = 0  # or a phrase of Japanese or Chinese
    IDEOGRAPH = 1
    HYPHEN = 2
    LETTER = 3


COSTS = {Rank.WORD: 0.0, Rank.IDEOGRAPH: 0.01, Rank.HYPHEN: 0.2, Rank.LETTER: 2.0}


class Break(NamedTuple):
    end: int  # of the line before it
    resume: int  # past the space, if there is one
    rank: Rank = Rank.WORD
    cost: float = 0


def tidied(text: str) -> str:
    return SPACES.sub(" ", text).strip(" ")


@lru_cache(1024)
def word_breaks(text: str, language: str) -> tuple[Break, ...]:
    """At spaces, and between the words or phrases of scripts that have none."""
    costs = {
        match.start(group): cost
        for pattern, cost in TIES
        for match in pattern.finditer(text)
        for group in range(1, pattern.groups + 1)
    }
    spaces = (match.start() for match in re.finditer(" ", text))
    found = [Break(at, at + 1, cost=costs.get(at, 0)) for at in spaces]
    if text.isascii():
        return tuple(found)
    inner = {match.end() for match in re.finditer("[\u200b\u3000]", text)}
    inner.update(_phrase_ends(text, language))
    if inner:
        allowed = inner_breaks(text, 0, len(text))
        found += [Break(b.end, b.end) for b in allowed if b.end in inner and _may_part(text, b.end)]
    return tuple(sorted(found))


def inner_breaks(text: str, start: int, end: int) -> list[Break]:
    """Between any two letters."""
    found = []
    for at in accumulate(map(len, graphemes(text[start:end])), initial=start):
        if start < at < end and " " not in text[at - 1 : at + 1]:
            rank = Rank.LETTER
            if has_cjk(text[at - 1 : at + 1]) and _may_part(text, at):
                rank = Rank.IDEOGRAPH
            elif text[at - 1] in HYPHENS and text[at].isalpha():
                rank = Rank.HYPHEN
            found.append(Break(at, at, rank, COSTS[rank]))
    return found


def _may_part(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at]
    if before in GLUE or after in GLUE or after in SMALL_KANA:
        return False
    return (
        unicodedata.category(after) not in NO_START and unicodedata.category(before) not in NO_END
    )


def _phrase_ends(text: str, language: str) -> Iterator[int]:
    han = han_language(text, language) if has_cjk(text) else ""
    for letter, model in ((THAI, "th"), (UNSPACED_CJK, han)):
        for run in re.finditer(f"{letter}+", text) if model not in ("", "ko") else ():
            phrases = _parser(model).parse(run[0])
            yield from (run.start() + end for end in accumulate(map(len, phrases[:-1])))
    for at, (before, after) in enumerate(pairwise(text), 1):
        if before in "、。\uff0c\uff01\uff1f" and after != " ":
            yield at


@cache
def _parser(language: str) -> Any:
    import budoux

    loaders = {
        "th": budoux.load_default_thai_parser,
        "ja": budoux.load_default_japanese_parser,
        "zh-Hant": budoux.load_default_traditional_chinese_parser,
    }
    return loaders.get(language, budoux.load_default_simplified_chinese_parser)()
