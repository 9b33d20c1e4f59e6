"""The floor of each variant. Frozen: IDs and records depend on the cells and their order."""

from collections.abc import Callable
from functools import lru_cache

from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.wall_maze.floor import Floor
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
