"""Puzzles that belong to a name, so that they are the same whoever else is on the list."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from pipeline.catalog.choose import MAX_DRAWS_A_MATCH, REFERENCE_PUZZLES, matched_band
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.errors import refuse
from pipeline.progress import Progress
from pipeline.puzzles.making import graded
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe
from pipeline.puzzles.registry import check_supply, population, sort_name
from pipeline.puzzles.stream import key_of

SCARCE = 50_000  # with fewer puzzles than this, names that drew freely would often meet
SHARED_OUT_PERCENT = 70  # of those that are left; the last ones take long to find
ANY_EFFORT = (float("-inf"), float("inf"))

Wants = Mapping[PuzzleRequest, int]
Hand = dict[PuzzleRequest, list[Puzzle]]


class Spent(NamedTuple):
    """What a `Taken` holds, as a value that can go to a worker or key a cache."""

    keys: frozenset[int]
    counts: tuple[tuple[Recipe, int], ...]

    def taken(self) -> Taken:
        return Taken(set(self.keys), Counter(dict(self.counts)))


def choose_owned(
    wants: Mapping[str, Wants], seed: str, taken: Taken, workers: Workers, progress: Progress
) -> dict[str, Hand]:
    """No name has a puzzle twice. Two names share one only by chance, and seldom."""
    spent = Spent(frozenset(taken.keys), tuple(taken.counts.items()))
    requests = dict.fromkeys(request for own in wants.values() for request in own)
    bands = {each: _band(each, seed) for each in requests if not _is_scarce(each)}
    tasks = [(name, {r: n for r, n in own.items() if r in bands}) for name, own in wants.items()]
    hands = {}
    drawn = workers.each(partial(_drawn_freely, seed, spent, bands), tasks)
    for done, ((name, own), hand) in enumerate(zip(wants.items(), drawn, strict=True), 1):
        scarce = (each for each in own.items() if each[0] not in bands)
        hands[name] = hand | {r: _share(r, count, seed, name, spent) for r, count in scarce}
        progress("Dealing puzzles", done, len(wants))
    return hands


def _is_scarce(request: PuzzleRequest) -> bool:
    is_plain = request == PuzzleRequest(request.recipe)
    return is_plain and (population(request.recipe) or SCARCE) < SCARCE


@lru_cache(64)
def _band(request: PuzzleRequest, seed: str) -> tuple[float, float]:
    """Puzzles made from one list are a match already, and a small kind has none to spare."""
    if request.materials or population(request.recipe):
        return ANY_EFFORT
    return matched_band(list(draw(request, seed, REFERENCE_PUZZLES, Taken(), Workers(1))))


def _drawn_freely(
    seed: str,
    spent: Spent,
    bands: Mapping[PuzzleRequest, tuple[float, float]],
    task: tuple[str, Wants],
) -> Hand:
    (name, wants), taken = task, spent.taken()
    return {
        request: list(_in_band(request, f"{seed}\n{name}", count, bands[request], taken))
        for request, count in wants.items()
    }


def _in_band(
    request: PuzzleRequest, seed: str, count: int, band: tuple[float, float], taken: Taken
) -> Iterator[Puzzle]:
    most = count if band == ANY_EFFORT else count * MAX_DRAWS_A_MATCH
    with closing(draw(request, seed, most, taken, Workers(1), needed=count)) as line:
        found = list(
            islice((each for each in line if band[0] <= each.grade.effort <= band[1]), count)
        )
    if len(found) < count:
        cause = (
            f"Too few puzzles of this sort ({sort_name(request.recipe)}) are of matched difficulty."
        )
        raise refuse(cause, "Use a larger size, or set 'puzzles: same'.")
    yield from found


@lru_cache(8)
def _stock(request: PuzzleRequest, seed: str, size: int, spent: Spent) -> list[Puzzle]:
    return list(draw(request, seed, size, spent.taken(), Workers(1), scored=False))


def _share(request: PuzzleRequest, count: int, seed: str, name: str, spent: Spent) -> list[Puzzle]:
    """A small kind is cut into shares of just one name's need, so that most names get their own.

    Two that do get the same share start at different places in it.
    """
    recipe, used = request.recipe, dict(spent.counts).get(request.recipe, 0)
    check_supply(recipe, count + used)
    size = max(count, ((population(recipe) or 0) - used) * SHARED_OUT_PERCENT // 100)
    turn, share = divmod(key_of(f"{seed}\n{name}"), size // count)
    own = _stock(request, seed, size, spent)[share * count : (share + 1) * count]
    return [graded(recipe, *own[(turn + at) % count][:3]) for at in range(count)]
