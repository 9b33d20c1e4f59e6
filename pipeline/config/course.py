"""In a course, each drill may use only what the sections up to it have taught."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.config.sections import Section
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import FAMILIES


def taught_in_order(sections: Sequence[Section]) -> tuple[Section, ...]:
    """The reader is taken to know a family's first techniques, and all before its first drill."""
    known: dict[str, set[str]] = {}
    found = []
    for section in sections:
        if not (isinstance(request := section.supply, PuzzleRequest) and request.requires):
            found.append(section)
            continue
        levels = FAMILIES[request.recipe.kind.family].techniques
        ladder = list(levels)
        basics = (name for name in ladder if levels[name] == min(levels.values()))
        assumed = {*basics, *ladder[: ladder.index(request.requires)]}
        own = known.setdefault(request.recipe.kind.family, assumed)
        own.add(request.requires)
        taught = tuple(name for name in ladder if name in own)
        found.append(replace(section, supply=request._replace(taught=taught)))
    return tuple(found)
