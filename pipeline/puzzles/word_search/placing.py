"""Lays words in a grid. Frozen: IDs depend on it.

A set of cells is a whole number with a bit for each. Every row ends in a spare bit that is no
cell, so one shift moves a whole set a step in any direction and nothing wraps round.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.word_search.model import AXES, DIRECTIONS

SAMPLES = 6  # places compared for each word
CELLS_A_ZONE = 5  # along a side
SIDE_BY_SIDE = 12  # the cost of a letter beside a parallel word, in percent of a zone
AT_THE_RIM = 90  # what it is worth for a slanting word to reach the edge, as few do by chance
PARTING = 150  # what it is worth to part two letters of the message, which would else be plain


class Place(NamedTuple):
    start: int  # a bit
    way: int  # among the directions


class Grid:
    def __init__(self, size: int, spared: int = 0) -> None:
        """So many of the first empty cells are for a message."""
        self.size, self.stride, self.spared = size, size + 1, spared
        self.steps = [each.down * self.stride + each.across for each in DIRECTIONS]
        self.empty = sum(((1 << size) - 1) << row * self.stride for row in range(size))
        empty, stride = self.empty, self.stride
        self.rim = empty & ~(empty << 1 & empty >> 1 & empty << stride & empty >> stride)
        self.letters = [""] * (size * self.stride)
        self.holding: defaultdict[str, int] = defaultdict(int)
        self.along = [0] * AXES  # the cells of the words on each axis
        self.zone_of, self.zone_cells = _zones(size)
        self.zone_loads = [0] * len(self.zone_cells)

    def bits(self, place: Place, length: int) -> range:
        step = self.steps[place.way]
        return range(place.start, place.start + length * step, step)

    def cell(self, bit: int) -> int:
        return bit - bit // self.stride

    def starts(self, word: str, way: int) -> tuple[int, int, int]:
        """Where the word can start: with no crossing, with one, and with more.

        It never runs along another word or on from its end, where their rings would merge.
        """
        step, parallel = self.steps[way], self.along[way % AXES]
        fits = ~(_back(parallel, -step) | _back(parallel, len(word) * step))
        once = twice = 0
        for at, letter in enumerate(word):
            shared = _back(self.holding[letter] & ~parallel, at * step)
            fits &= _back(self.empty, at * step) | shared
            twice |= once & shared
            once |= shared
        return fits & ~once, fits & once & ~twice, fits & twice

    def crowding(self, place: Place, length: int) -> int:
        """How full the parts of the grid are that a word would pass through."""
        bits, parallel = self.bits(place, length), self.along[place.way % AXES]
        zones = (self.zone_of[bit] for bit in bits)
        load = sum(100 * self.zone_loads[zone] // self.zone_cells[zone] for zone in zones)
        own = sum(1 << bit for bit in bits)
        beside = own << 1 | own >> 1 | own << self.stride | own >> self.stride
        load += SIDE_BY_SIDE * (beside & parallel).bit_count()
        reaches = place.way % AXES > 1 and bool(own & self.rim)
        return load - AT_THE_RIM * reaches - PARTING * self._parts(own)

    def _parts(self, word: int) -> int:
        """How often a word on these cells would break a run of the message's letters."""
        if not 0 < self.spared < self.empty.bit_count():
            return 0
        past = _from_top(self.empty, self.empty.bit_count() - self.spared - 1)
        left = self.empty & ~word & (1 << past) - 1
        return (word & left << 1 & left >> 1).bit_count()

    def write(self, word: str, place: Place) -> None:
        for bit, letter in zip(self.bits(place, len(word)), word, strict=True):
            self.along[place.way % AXES] |= 1 << bit
            self.put(bit, letter)

    def put(self, bit: int, letter: str) -> None:
        self.zone_loads[self.zone_of[bit]] += not self.letters[bit]
        self.letters[bit] = letter
        self.holding[letter] |= 1 << bit
        self.empty &= ~(1 << bit)

    def empty_bits(self) -> list[int]:
        return [bit for bit in range(len(self.letters)) if self.empty >> bit & 1]


@cache
def _zones(size: int) -> tuple[list[int], list[int]]:
    """Each bit's zone, and the number of cells in each zone."""
    across = max(2, (size + 2) // CELLS_A_ZONE)
    zone_of = [
        row * across // size * across + column * across // size if column < size else -1
        for row in range(size)
        for column in range(size + 1)
    ]
    return zone_of, [zone_of.count(zone) for zone in range(across * across)]


def _back(cells: int, by: int) -> int:
    return cells >> by if by >= 0 else cells << -by


def any_of(cells: int, stream: Stream) -> int:
    """One of the bits, each as likely as the next."""
    return _from_top(cells, stream.below(cells.bit_count()))


def _from_top(cells: int, rank: int) -> int:
    """The bit that has so many others above it."""
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (cells >> middle).bit_count() > rank else (low, middle)
    return low


def spread_place(
    grid: Grid, word: str, ways: list[int], stream: Stream, *, crossing: bool
) -> Place | None:
    """In the first direction that has room, and there where the grid is emptiest."""
    for way, starts in _choices(grid, word, ways, crossing):
        if starts:
            samples = [Place(any_of(starts, stream), way) for _ in range(SAMPLES)]
            return min(samples, key=lambda place: grid.crowding(place, len(word)))
    return None


def _choices(grid: Grid, word: str, ways: list[int], crossing: bool) -> Iterator[tuple[int, int]]:
    """A crossing is looked for in half of the directions, so that they stay evenly used."""
    for way in ways[: (len(ways) + 1) // 2] if crossing else ways:
        apart, once, more = grid.starts(word, way)
        yield way, once | more if crossing else apart
    for way in ways:
        apart, once, more = grid.starts(word, way)
        yield way, apart or once | more


def packed_place(grid: Grid, word: str, ways: list[int], stream: Stream) -> Place | None:
    """For a list that hardly fits: the most crossings, and then the fullest part of the grid."""
    starts = {way: grid.starts(word, way) for way in ways}
    for crossings in (2, 1, 0):
        samples = [
            Place(any_of(own[crossings], stream), way)
            for way, own in starts.items()
            if own[crossings]
            for _ in range(SAMPLES // 2)
        ]
        if samples:
            return max(samples, key=lambda place: grid.crowding(place, len(word)))
    return None
