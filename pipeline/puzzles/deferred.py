"""Every command imports every family, so a family's parts are imported when they are first used."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import Any

from pipeline.puzzles.family import Family, Grader, Notation
from pipeline.puzzles.family.play import Play
from pipeline.puzzles.model import Kind


class Deferred:
    """Stands for an instance of a class. What is `known` of it is told without the import."""

    def __init__(self, module: str, name: str, **known: object) -> None:
        self._place = module, name
        vars(self).update(known)

    @cached_property
    def _part(self) -> object:
        module, name = self._place
        return getattr(import_module(module), name)()

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._part, name)
        if callable(value):  # a method is asked for with each puzzle, and this way is slow
            vars(self)[name] = value
        return value


def deferred_part(family: str, module: str, role: str, **known: object) -> Any:
    """Found by name: the `Drawing` of `wall-maze` is `wall_maze.drawing.WallMazeDrawing`."""
    folder, prefix = family.replace("-", "_"), family.title().replace("-", "")
    return Deferred(f"{__package__}.{folder}.{module}", prefix + role, **known)


def deferred_family(kinds: Sequence[Kind], play: Play, **others: Any) -> Family:
    """With the default ladder and symbols and no format of its own, unless `others` have those."""
    name = kinds[0].family
    usual = {
        "rules": deferred_part(name, "rules", "Rules"),
        "maker": deferred_part(name, "generator", "Maker", kinds=kinds),
        "graders": (deferred_part(name, "grader", "Grader", ladder=Grader.ladder),),
        "codec": deferred_part(name, "codec", "Codec"),
        "notation": deferred_part(name, "notation", "Notation", writers=Notation.writers),
        "drawing": deferred_part(name, "drawing", "Drawing", symbol_sets=lambda size: ("digits",)),
        "wording": deferred_part(name, "instructions", "Wording"),
    }
    return Family(name, play=play, **usual | others)
