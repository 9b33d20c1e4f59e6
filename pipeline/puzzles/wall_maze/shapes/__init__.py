"""The floor of each variant. Frozen: IDs and records depend on the cells and their order."""

from collections.abc import Callable
from functools import cache, lru_cache

from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.wall_maze.floor import Floor
from pipeline.puzzles.wall_maze.kinds import SIZES
from pipeline.puzzles.wall_maze.shapes.circle import circle
from pipeline.puzzles.wall_maze.shapes.heart import heart
from pipeline.puzzles.wall_maze.shapes.rectangle import rectangle
from pipeline.puzzles.wall_maze.shapes.star import star

SHAPES: dict[str, Callable[[int], Floor]] = {
    CLASSIC: lambda size: rectangle(size, size),
    "circle": circle,
    "heart": heart,
    "star": star,
}


@lru_cache(32)
def shaped(variant: str, size: int) -> Floor:
    return SHAPES[variant](size)


def has_cells(variant: str, size: int, cells: int) -> bool:
    """Of a shape, which has from a third to four thirds of a square's. Most are never built."""
    is_likely = size * size < 3 * cells < 4 * size * size
    return is_likely and size in SIZES and _count(variant, size) == cells


@cache
def _count(variant: str, size: int) -> int:
    return shaped(variant, size).count
