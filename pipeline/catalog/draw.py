"""Draws puzzles from a seed: an endless, fixed line of IDs, less repeats and misfits."""

import secrets
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from operator import attrgetter
from typing import NamedTuple

from pipeline.catalog.prospects import (
    LEAST_CHANCE,
    MAX_MISFITS_AT_FIRST,
    MAX_MISFITS_IN_A_ROW,
    Prospects,
)
from pipeline.catalog.workers import Workers
from pipeline.errors import InputError, listed, quoted, refuse
from pipeline.progress import Progress, quietly
from pipeline.puzzles.family.tutor import Drill
from pipeline.puzzles.ids import format_id, typeable
from pipeline.puzzles.making import graded, make_proved, repeat_key
from pipeline.puzzles.model import Board, Grade, Puzzle, PuzzleRequest, Recipe, Solution
from pipeline.puzzles.registry import FAMILIES, check_supply, population, sort_name
from pipeline.puzzles.stream import Stream, key_of

FRESH_SEED_LENGTH = 10
MAX_REPEATS_IN_A_ROW = 2_000
TRIES_FOR_THE_LAST = 100  # for each puzzle that exists, where their number is known


@dataclass
class Taken:
    """The puzzles that may not come again."""

    keys: set[int] = field(default_factory=set)
    counts: Counter[Recipe] = field(default_factory=Counter)
    imported: dict[int, str] = field(default_factory=dict)  # where each was read
    describe: Callable[[int], str] = lambda key: "another puzzle of this book"


class Misfit(NamedTuple):
    """A puzzle that is not as asked. Its grade still tells what the level's times are like."""

    grade: Grade


def fresh_seed() -> str:
    return typeable(secrets.randbits(64), FRESH_SEED_LENGTH)


def line_key(seed: str, request: PuzzleRequest) -> int:
    """Frozen: a config's seed keeps giving the same IDs."""
    span = "{:g}-{:g}".format(*request.minutes) if request.minutes else ""
    return key_of(f"{seed}\n{format_id(request.recipe, '')}\n{request.requires or ''}\n{span}")


def make_batch(
    request: PuzzleRequest, key: int, scored: bool, places: range
) -> list[Puzzle | Misfit]:
    """The puzzles at these places in a line."""
    recipe = request.recipe
    family, options = FAMILIES[recipe.kind.family], dict(request.options)
    grader = family.grader_for(recipe.level)
    unscored = Grade(recipe.level, None, {}, ladder=grader.ladder)
    batch: list[Puzzle | Misfit] = []
    for place in places:
        puzzle_id = format_id(recipe, typeable(Stream(key, place).word()))
        board, solution = make_proved(recipe, puzzle_id)
        suits = not options or family.maker.suits(board, options)
        if not (suits and _is_drill(request, board, solution)):
            batch.append(
                Misfit(
                    family.grade(board, solution, grader.ladder) if request.minutes else unscored
                )
            )
        elif scored:
            batch.append(graded(recipe, puzzle_id, board, solution))
        else:
            batch.append(Puzzle(puzzle_id, board, solution, unscored))
    return batch


def _is_drill(request: PuzzleRequest, board: Board, solution: Solution) -> bool:
    if not request.requires:
        return True
    family, level = FAMILIES[board.family], request.recipe.level
    grader = family.grader_for(level)
    if request.taught:
        return family.tutor.is_drill(
            grader, board, solution, Drill(request.requires, request.taught)
        )
    return grader.needs(board, solution, level, request.requires)


def draw(
    request: PuzzleRequest,
    seed: str,
    count: int,
    taken: Taken,
    workers: Workers,
    *,
    scored: bool = True,
    needed: int | None = None,
    progress: Progress = quietly,
    timed: Callable[[Grade], float | None] = attrgetter("minutes"),
) -> Generator[Puzzle, None, None]:
    """The first `count` puzzles of the seed's line that fit the request and are not taken.

    `needed` is for a caller that may stop sooner. `progress` hears only of a long wait.
    """
    if request.materials:
        yield from _in_turn(request, seed, count, taken, workers, scored)
        return
    recipe, needed = request.recipe, needed or count
    check_supply(recipe, count + taken.counts[recipe])
    exist = population(recipe)
    # Where repeats are common, only the keepers are scored.
    score_first = bool(request.minutes) or (scored and not exist)
    task = partial(make_batch, request, line_key(seed, request), score_first)
    max_repeats = max(MAX_REPEATS_IN_A_ROW, (exist or 0) * TRIES_FOR_THE_LAST)
    prospects = Prospects(request, request.minutes) if request.minutes else None
    found = tried = repeats = misfits = untimely = 0
    while found < count:
        enough = (count - found) * max(1, tried // (found + 1)) + repeats
        for puzzle in workers.batches(task, range(tried, tried + enough)):
            tried += 1
            if isinstance(puzzle, Misfit) or not _in_time(timed(puzzle.grade), request):
                misfits += 1
                untimely += not (found or isinstance(puzzle, Misfit))
            elif (key := repeat_key(puzzle.board)) in taken.keys:
                repeats += 1
            else:
                taken.keys.add(key)
                found, repeats, misfits, untimely = found + 1, 0, 0, 0
                yield puzzle if score_first or not scored else graded(recipe, *puzzle[:3])
                if found == count:
                    break
            at_an_end = misfits > MAX_MISFITS_IN_A_ROW or untimely > MAX_MISFITS_AT_FIRST
            if prospects:
                prospects.note(timed(puzzle.grade) or 0, not isinstance(puzzle, Misfit))
                if at_an_end or not _goes_on(prospects, found, needed, progress):
                    rest = partial(draw, request, seed, count - found, taken, workers)
                    refusal = prospects.refusal(found, max(needed, found + 1))
                    if timed(puzzle.grade) == puzzle.grade.effort:
                        raise refusal
                    yield from _by_effort(partial(rest, needed=max(1, needed - found)), refusal)
                    return
            if at_an_end or repeats > max_repeats:
                raise _ran_dry(request, found, count, at_an_end)
    taken.counts[recipe] += count


def _in_turn(
    request: PuzzleRequest, seed: str, count: int, taken: Taken, workers: Workers, scored: bool
) -> Iterator[Puzzle]:
    """Each material has a line of its own, so a change to one list moves no other's puzzle."""
    rounds, rest = divmod(count, len(request.materials))
    counts = Counter(request.materials[:rest])
    for material in request.materials if rounds else ():
        counts[material] += rounds
    with ExitStack() as stack:
        lines = {
            material: stack.enter_context(
                closing(draw(request.made_from(material), seed, own, taken, workers, scored=scored))
            )
            for material, own in counts.items()
        }
        for material in islice(cycle(request.materials), count):
            yield next(lines[material])


def _by_effort(rest: Callable[..., Iterator[Puzzle]], refusal: InputError) -> Iterator[Puzzle]:
    """The first release's times were the effort alone, and a range that it met must still work."""
    try:
        yield from rest(timed=attrgetter("effort"))
    except InputError:
        raise refusal from None


def _in_time(minutes: float | None, request: PuzzleRequest) -> bool:
    return not request.minutes or request.minutes[0] <= (minutes or 0) <= request.minutes[1]


def _goes_on(prospects: Prospects, found: int, needed: int, progress: Progress) -> bool:
    rounds, within = divmod(prospects.tried, prospects.round)
    if within:
        return True
    if prospects.chance(found, needed) < LEAST_CHANCE:
        return False
    if found < rounds:
        progress(f"Still looking for rare puzzles ({prospects.usual()} is quicker)", found, needed)
    return True


def _ran_dry(request: PuzzleRequest, found: int, count: int, for_misfits: bool) -> InputError:
    what = sort_name(request.recipe)
    cause = (
        f"Only {found:,} new puzzles of this sort ({what}) could be found; {count:,} are needed."
    )
    filters = [*["requires"] * bool(request.requires), *dict(request.options)]
    if for_misfits and request.taught:
        return refuse(cause, "Add chapters on simpler techniques before it, or remove 'course'.")
    if for_misfits and filters:
        return refuse(cause, f"Remove {listed(map(quoted, filters), 'and')}.")
    return refuse(cause, "Ask for fewer, or for another size or level.")
