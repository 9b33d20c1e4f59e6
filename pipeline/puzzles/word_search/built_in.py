"""The lists in lists.toml, and how a puzzle takes its words from one. Frozen."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pipeline.puzzles.model import Material
from pipeline.puzzles.sampling import shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.word_search.letters import letters_of
from pipeline.puzzles.word_search.model import SIZES, WordList, digest_of

WORDS_AT = dict(
    zip(
        SIZES,
        (4, 5, 6, 6, 8, 9, 12, 12, 15, 18, 18, 21, 24, 24, 28, 28, 32, 32, 36, 40),
        strict=True,
    )
)
ROOMY_PERCENT = 60  # of the cells: words that take no more are placed with ease
MOST_PICTURED = 12  # the largest size that is taken to be for young readers


class BuiltIn(NamedTuple):
    name: str
    title: str
    words: tuple[str, ...]
    pictures: Mapping[str, str]  # of some of the words

    @property
    def material(self) -> Material:
        """For a puzzle that takes as many of the words as suit it."""
        return Material(digest_of([self.name, self.words]), (self.name,))

    @property
    def whole(self) -> WordList:
        return WordList(_in_order(self.words), self.title)


@cache
def built_ins() -> dict[str, BuiltIn]:
    table = tomllib.loads(Path(__file__).with_name("lists.toml").read_text("utf-8"))
    lists = {}
    for name, own in table.items():
        pictured = (entry.partition("=") for entry in _entries(own.get("pictured", "")))
        pictures = {word: picture or word.replace(" ", "_") for word, _, picture in pictured}
        lists[name] = BuiltIn(name, own["title"], (*pictures, *_entries(own["words"])), pictures)
    return lists


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry]


def _in_order(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(words, key=letters_of))


def room_in(size: int) -> int:
    return size * size * ROOMY_PERCENT // 100


def take(source: BuiltIn, size: int, level: int, stream: Stream, spared: int = 0) -> WordList:
    """As many words as suit the size, leaving room for `spared` letters more."""
    wanted, room = WORDS_AT[size], room_in(size) - spared
    fitting = [word for word in source.words if len(letters_of(word)) < size]
    pictured = [word for word in fitting if word in source.pictures]
    if size <= MOST_PICTURED and level < 3 and len(pictured) >= wanted:
        fitting = pictured
    order = shuffled(fitting, stream)
    taken, rest = order[:wanted], order[wanted:]
    while len(taken) > 1 and sum(len(letters_of(word)) for word in taken) > room:
        longest = max(taken, key=lambda word: len(letters_of(word)))
        taken.remove(longest)
        if shorter := [w for w in rest if len(letters_of(w)) < len(letters_of(longest))]:
            taken.append(shorter[0])
            rest.remove(shorter[0])
    return WordList(_in_order(taken), source.title)


def pictures_for(own: WordList, size: int) -> tuple[str, ...]:
    """One for each word, or none at all."""
    for source in built_ins().values() if size <= MOST_PICTURED and own.title else ():
        if source.title == own.title and {*own.words} <= source.pictures.keys():
            return tuple(source.pictures[word] for word in own.words)
    return ()
