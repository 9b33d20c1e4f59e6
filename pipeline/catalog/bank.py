"""Puzzles without a book."""

from collections.abc import Generator

from pipeline.catalog.draw import Taken, draw, fresh_seed
from pipeline.catalog.workers import Workers
from pipeline.guard import minding_memory, whole_number
from pipeline.puzzles.family.supplier import Demand
from pipeline.puzzles.model import Puzzle, PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, check_supply, find_request

MAX_COUNT = 100_000_000


def generate(
    size: int | str | None = None,
    level: int | str | None = None,
    count: int = 1,
    *,
    puzzle: str | None = None,
    variant: str | None = None,
    symmetry: str | None = None,
    requires: str | None = None,
    seed: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    scored: bool = True,
) -> Generator[Puzzle, None, None]:
    """Stream different puzzles, each proved. Unscored ones have a level and no other grading."""
    request = find_request(puzzle, size, level, variant, symmetry, requires)
    count = whole_number(count, MAX_COUNT, "The count cannot be {}.")
    check_supply(request.recipe, count)
    if supplier := FAMILIES[request.recipe.kind.family].supplier:
        stock = supplier.stock(Demand(request.recipe, {}, is_endless=True))
        request = request._replace(materials=stock.materials)
    return _stream(
        request,
        fresh_seed() if seed is None else str(seed),
        count,
        Workers(jobs, scheduler),
        scored,
    )


def _stream(
    request: PuzzleRequest, seed: str, count: int, workers: Workers, scored: bool
) -> Generator[Puzzle, None, None]:
    with minding_memory(), workers:
        yield from draw(request, seed, count, Taken(), workers, scored=scored)
