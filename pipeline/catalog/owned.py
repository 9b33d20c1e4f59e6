"""Puzzles that belong to a name, so that they are the same whoever else is on the list."""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from pipeline.catalog.choose import MAX_DRAWS_A_MATCH, REFERENCE_PUZZLES, matched_band
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.errors import refuse
from pipeline.progress import Progress
from pipeline.puzzles.making import graded, repeat_key
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe
from pipeline.puzzles.registry import check_supply, population, sort_name
from pipeline.puzzles.stream import key_of

SCARCE = 50_000  # with fewer puzzles than this, names that drew freely would often meet
SHARED_OUT_PERCENT = 70  # of those that are left; the last ones take long to find
ANY_EFFORT = (float("-inf"), float("inf"))

Wants = Mapping[PuzzleRequest, int]
Band = tuple[float, float]  # of effort
Hand = dict[PuzzleRequest, list[Puzzle]]


class Spent(NamedTuple):
    """What a `Taken` holds, as a value that can go to a worker or key a cache."""

    keys: frozenset[int]
    counts: tuple[tuple[Recipe, int], ...]

    def taken(self) -> Taken:
        return Taken(set(self.keys), Counter(dict(self.counts)))


class Owned(NamedTuple):
    hands: dict[str, Hand]
    gave_way: dict[str, str]  # each name that had drawn another's puzzles, and whose


def choose_owned(
    wants: Mapping[str, Wants], seed: str, taken: Taken, workers: Workers, progress: Progress
) -> Owned:
    """No puzzle comes twice. Only a name that gave way depends on who else is listed."""
    spent = Spent(frozenset(taken.keys), tuple(taken.counts.items()))
    requests = sum(map(Counter, wants.values()), Counter[PuzzleRequest]())
    for request, count in requests.items():
        check_supply(request.recipe, count + taken.counts[request.recipe])
    bands = {each: _band(each, seed) for each in requests if not _is_scarce(each)}
    tasks = [(name, {r: n for r, n in own.items() if r in bands}) for name, own in wants.items()]
    hands = {}
    drawn = workers.each(partial(_drawn_freely, seed, spent, bands), tasks)
    for done, ((name, own), hand) in enumerate(zip(wants.items(), drawn, strict=True), 1):
        scarce = (each for each in own.items() if each[0] not in bands)
        hands[name] = hand | {r: _share(r, count, seed, name, spent) for r, count in scarce}
        progress("Dealing puzzles", done, len(wants))
    return Owned(hands, _parted(hands, seed, spent, bands))


def _parted(
    hands: dict[str, Hand], seed: str, spent: Spent, bands: Mapping[PuzzleRequest, Band]
) -> dict[str, str]:
    """Of two names with one puzzle, the later takes another, from beyond everybody's shares."""
    holders: dict[int, str] = {}
    clashes = [
        (name, request, at, holder)
        for name in sorted(hands)
        for request, puzzles in hands[name].items()
        for at, each in enumerate(puzzles)
        if (holder := holders.setdefault(repeat_key(each.board), name)) != name
    ]
    taken = spent.taken()
    taken.keys |= holders.keys()
    for request in {request for _, request, _, _ in clashes} - bands.keys():
        taken.keys |= {repeat_key(each.board) for each in _stock(request, seed, spent)}
    for name, request, at, _ in clashes:
        band = bands.get(request, ANY_EFFORT)
        (hands[name][request][at],) = _in_band(request, f"{seed}\n{name}\n{at}", 1, band, taken)
    return {name: holder for name, _, _, holder in clashes}


def _is_scarce(request: PuzzleRequest) -> bool:
    is_plain = request == PuzzleRequest(request.recipe)
    return is_plain and (population(request.recipe) or SCARCE) < SCARCE


@lru_cache(64)
def _band(request: PuzzleRequest, seed: str) -> Band:
    """Puzzles made from one list are a match already, and a small kind has none to spare."""
    if request.materials or population(request.recipe):
        return ANY_EFFORT
    return matched_band(list(draw(request, seed, REFERENCE_PUZZLES, Taken(), Workers(1))))


def _drawn_freely(
    seed: str,
    spent: Spent,
    bands: Mapping[PuzzleRequest, Band],
    task: tuple[str, Wants],
) -> Hand:
    (name, wants), taken = task, spent.taken()
    return {
        request: _in_band(request, f"{seed}\n{name}", count, bands[request], taken)
        for request, count in wants.items()
    }


def _in_band(
    request: PuzzleRequest, seed: str, count: int, band: Band, taken: Taken
) -> list[Puzzle]:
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
    return found


@lru_cache(8)
def _stock(request: PuzzleRequest, seed: str, spent: Spent) -> list[Puzzle]:
    left = (population(request.recipe) or 0) - dict(spent.counts).get(request.recipe, 0)
    size = max(1, left * SHARED_OUT_PERCENT // 100)
    return list(draw(request, seed, size, spent.taken(), Workers(1), scored=False))


def _share(request: PuzzleRequest, count: int, seed: str, name: str, spent: Spent) -> list[Puzzle]:
    """A small kind is cut into shares of just one name's need, so that few names meet."""
    stock = _stock(request, seed, spent)
    if len(stock) < count:
        return _in_band(request, f"{seed}\n{name}", count, ANY_EFFORT, spent.taken())
    share = key_of(f"{seed}\n{name}") % (len(stock) // count)
    return [graded(request.recipe, *each[:3]) for each in stock[share * count :][:count]]
