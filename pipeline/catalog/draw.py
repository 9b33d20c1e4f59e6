"""Draws puzzles from a seed: an endless, fixed line of IDs, less repeats and misfits."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pipeline.catalog.workers import Workers
from pipeline.errors import InputError, refuse
from pipeline.puzzles.ids import format_id, typeable
from pipeline.puzzles.making import graded, make_proved, repeat_key
from pipeline.puzzles.model import Grade, Puzzle, PuzzleRequest, Recipe
from pipeline.puzzles.registry import FAMILIES, check_supply, kind_name, population
from pipeline.puzzles.stream import Stream, key_of

FRESH_SEED_LENGTH = 10
MAX_REPEATS_IN_A_ROW = 2_000
TRIES_FOR_THE_LAST = 100  # for each puzzle that exists, where their number is known
MAX_MISFITS_IN_A_ROW = 30_000
MAX_MISFITS_AT_FIRST = 400  # for a range of minutes, which may be out of the level's reach


@dataclass
class Taken:
    """The puzzles that may not come again."""

    keys: set[int] = field(default_factory=set)
    counts: Counter[Recipe] = field(default_factory=Counter)
    imported: dict[int, str] = field(default_factory=dict)  # where each was read
    describe: Callable[[int], str] = lambda key: "another puzzle of this book"


def fresh_seed() -> str:
    return typeable(secrets.randbits(64), FRESH_SEED_LENGTH)


def line_key(seed: str, request: PuzzleRequest) -> int:
    """Frozen: a config's seed keeps giving the same IDs."""
    span = "{:g}-{:g}".format(*request.minutes) if request.minutes else ""
    return key_of(f"{seed}\n{format_id(request.recipe, '')}\n{request.requires or ''}\n{span}")


def make_batch(
    request: PuzzleRequest, key: int, scored: bool, places: range
) -> list[Puzzle | None]:
    """The puzzles at these places in a line, with None for those that are not as asked."""
    recipe = request.recipe
    family, options = FAMILIES[recipe.kind.family], dict(request.options)
    grader = family.grader()
    unscored = Grade(recipe.level, None, {}, ladder=grader.ladder)
    batch: list[Puzzle | None] = []
    for place in places:
        puzzle_id = format_id(recipe, typeable(Stream(key, place).word()))
        board, solution = make_proved(recipe, puzzle_id)
        if (options and not family.maker.suits(board, options)) or (
            request.requires and not grader.needs(board, solution, recipe.level, request.requires)
        ):
            batch.append(None)
        elif scored:
            batch.append(graded(recipe, puzzle_id, board, solution))
        else:
            batch.append(Puzzle(puzzle_id, board, solution, unscored))
    return batch


def draw(
    request: PuzzleRequest,
    seed: str,
    count: int,
    taken: Taken,
    workers: Workers,
    *,
    scored: bool = True,
) -> Iterator[Puzzle]:
    """The first `count` puzzles of the seed's line that fit the request and are not taken."""
    recipe = request.recipe
    check_supply(recipe, count + taken.counts[recipe])
    exist = population(recipe)
    # Where repeats are common, only the keepers are scored.
    score_first = bool(request.minutes) or (scored and not exist)
    task = partial(make_batch, request, line_key(seed, request), score_first)
    max_repeats = max(MAX_REPEATS_IN_A_ROW, (exist or 0) * TRIES_FOR_THE_LAST)
    found = tried = repeats = misfits = 0
    times: list[float] = []
    while found < count:
        enough = (count - found) * max(1, tried // (found + 1)) + repeats
        for puzzle in workers.batches(task, range(tried, tried + enough)):
            tried += 1
            if puzzle is None or not _in_time(puzzle, request):
                misfits += 1
                times += [puzzle.grade.minutes or 0] if puzzle and not found else []
            elif (key := repeat_key(puzzle.board)) in taken.keys:
                repeats += 1
            else:
                taken.keys.add(key)
                found, repeats, misfits = found + 1, 0, 0
                times.clear()
                yield puzzle if score_first or not scored else graded(recipe, *puzzle[:3])
                if found == count:
                    break
            if (
                repeats > max_repeats
                or misfits > MAX_MISFITS_IN_A_ROW
                or len(times) > MAX_MISFITS_AT_FIRST
            ):
                raise _ran_dry(request, found, count, times)
    taken.counts[recipe] += count


def _in_time(puzzle: Puzzle, request: PuzzleRequest) -> bool:
    return (
        not request.minutes
        or request.minutes[0] <= (puzzle.grade.minutes or 0) <= request.minutes[1]
    )


def _ran_dry(request: PuzzleRequest, found: int, count: int, times: list[float]) -> InputError:
    what = f"{request.recipe.kind.levels[request.recipe.level]} {kind_name(request.recipe.kind)}"
    if times and request.minutes:
        return refuse(
            "No {} took {:g} to {:g} minutes in {} tries.".format(
                what, *request.minutes, len(times)
            ),
            f"They took {min(times):.1f} to {max(times):.1f}: change the range or the level.",
        )
    return refuse(
        f"Only {found:,} new puzzles of this sort ({what}) could be found; {count:,} are needed.",
        "Ask for fewer, or for another size or level.",
    )
