"""Fills the cells that the words leave, and mends what the filler spells. Frozen."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from pipeline.puzzles.sampling import one_of, shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.word_search.letters import alphabet_for, unaccented
from pipeline.puzzles.word_search.model import DIRECTIONS
from pipeline.puzzles.word_search.placing import Grid, spread_place
from pipeline.puzzles.word_search.unwanted import rude_words

LIKENESS = {1: 0, 2: 50, 3: 90}  # by level: the percentage of filler taken from the words' letters
LEAST_DECOY = 4  # letters
LIKE_ROUNDS, MAX_ROUNDS = 6, 60  # after the first few, mending draws on the whole alphabet
GAP = " "


class Filler:
    def __init__(self, words: Sequence[str], message: str, level: int) -> None:
        self.own, self.likeness = "".join(words), LIKENESS[level]
        self.alphabet = alphabet_for(self.own + message)
        self.plain = {ord(letter): unaccented(letter) for letter in self.alphabet}

    def letter(self, stream: Stream, *, like: bool = True) -> str:
        source = self.own if like and stream.below(100) < self.likeness else self.alphabet
        return one_of(source, stream)


def lay_near_misses(grid: Grid, words: Sequence[str], filler: Filler, stream: Stream) -> None:
    """Words with one letter wrong, in up to half of the empty cells."""
    least = grid.empty.bit_count() // 2
    usual = min(LEAST_DECOY, max(map(len, words)))  # in Hangul, words are short
    for word in (each for each in shuffled(words, stream) if len(each) >= usual):
        if grid.empty.bit_count() - len(word) < least:
            continue
        wrong = len(word) - 1 - stream.below(max(1, len(word) // 2))
        decoy = word[:wrong] + filler.letter(stream) + word[wrong + 1 :]
        ways = stream.shuffled(len(DIRECTIONS))
        if decoy != word and (place := spread_place(grid, decoy, ways, stream, crossing=False)):
            grid.write(decoy, place)


def fill(
    grid: Grid,
    words: dict[str, set[int]],
    intended: Sequence[set[int]],
    avoid: tuple[str, ...],
    filler: Filler,
    stream: Stream,
) -> tuple[str, bool] | None:
    """Gives what is spelt where it cannot be mended, and whether that is a second of `words`.

    `intended` are the cells of each word, on the list or in the message. They stay as they are,
    and what lies wholly inside one is no accident.
    """
    letters, fixed = grid.letters, set[int]().union(*intended)
    for bit in grid.empty_bits():
        letters[bit] = filler.letter(stream)
    unwanted = _spellable(avoid, filler.alphabet)
    for turn in range(MAX_ROUNDS):
        lines, bits = _lines(grid), _line_bits(grid.size)
        faults = [
            (word, cells, True)
            for word, cells in _found(words, lines, bits)
            if {*cells} != words[word]
        ]
        faults += (
            (word, cells, False)
            for word, cells in _found(unwanted, lines.translate(filler.plain), bits)
            if not any(own.issuperset(cells) for own in intended)
        )
        if not faults:
            return None
        for word, cells, is_listed in faults:
            if not (free := [bit for bit in cells if bit not in fixed]):
                return word, is_listed
            letters[one_of(free, stream)] = filler.letter(stream, like=turn < LIKE_ROUNDS)
    return faults[0][0], faults[0][2]


@lru_cache(64)
def _spellable(avoid: tuple[str, ...], alphabet: str) -> list[str]:
    plain = {*map(unaccented, alphabet)}
    words = ("".join(map(unaccented, word)) for word in (*rude_words(), *avoid))
    return [word for word in words if plain.issuperset(word)]


@cache
def _line_bits(size: int) -> list[int]:
    """Every row, column and diagonal in one run, with a spare bit between each and the next."""
    stride, bits = size + 1, list[int]()
    for step in (1, stride, stride + 1, stride - 1):
        for first in range(step):
            bits += [*range(first, size * stride, step), size]
    return bits


def _lines(grid: Grid) -> str:
    letters = [letter or GAP for letter in grid.letters]
    return "".join([letters[bit] for bit in _line_bits(grid.size)])


def _found(
    words: Sequence[str] | dict[str, set[int]], lines: str, bits: list[int]
) -> Iterator[tuple[str, list[int]]]:
    for word in words:
        for spelling in dict.fromkeys((word, word[::-1])):
            at = lines.find(spelling)
            while at >= 0:
                yield word, bits[at : at + len(word)]
                at = lines.find(spelling, at + 1)
