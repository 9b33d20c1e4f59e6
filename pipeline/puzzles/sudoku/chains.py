"""A chain as a value: its links, and what it removes."""

from collections.abc import Collection, Iterator, Sized
from itertools import pairwise
from typing import NamedTuple

from pipeline.puzzles.model import Link, Mark
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.deduction import Candidates, candidates_of
from pipeline.puzzles.sudoku.solver_cache import KernelTools


class Chain(NamedTuple):
    """If the first node is false, the next is true, the next false, and the last true."""

    technique: str
    nodes: tuple[Mark, ...]
    removes: tuple[Mark, ...]
    candidates: Candidates  # of every cell, before the step

    @property
    def links(self) -> tuple[Link, ...]:
        return _links(self.technique, self.nodes)


def shortest_chain(tools: KernelTools, techniques: Collection[str]) -> Chain | None:
    """From the solver's position. Of equally short ones, that with the most specific name."""
    found = [
        (codes, name)
        for form, name in enumerate(ladder.CHAINS)
        if name in techniques and (codes := tools.solver.chains.shortest(form))
    ]
    if not found:
        return None
    codes, name = min(found, key=lambda each: _length(*each))
    nodes = tuple((code >> 4, (code & 15) + 1) for code in codes)
    candidates = candidates_of(tools.solver, len(tools.peers))
    removes = {
        lost
        for one, other in _alternatives(name, nodes)
        for lost in {*_rivals(one, tools, candidates)} & {*_rivals(other, tools, candidates)}
    }
    return Chain(name, nodes, tuple(sorted(removes)), candidates)


def _length(nodes: Sized, technique: str) -> float:
    """A Remote Pair is two X-Chains through the same cells, and goes before either."""
    return len(nodes) / 2 - 0.5 if technique == "remote-pair" else len(nodes)


def _links(technique: str, nodes: tuple[Mark, ...]) -> tuple[Link, ...]:
    pairs = pairwise(nodes + nodes[:1] * (technique == "nice-loop"))
    return tuple(Link(*pair, strong=index % 2 == 0) for index, pair in enumerate(pairs))


def _alternatives(technique: str, nodes: tuple[Mark, ...]) -> list[tuple[Mark, Mark]]:
    """The pairs of which the chain shows that one is true."""
    if technique == "nice-loop":
        return [(link.start, link.end) for link in _links(technique, nodes) if not link.strong]
    if technique == "remote-pair":
        return [(nodes[0], nodes[-1]), (nodes[1], nodes[-2])]
    return [(nodes[0], nodes[-1])]


def _rivals(node: Mark, tools: KernelTools, candidates: Candidates) -> Iterator[Mark]:
    """The candidates that cannot be true with this one."""
    cell, digit = node
    yield from ((cell, other) for other in candidates[cell] if other != digit)
    yield from ((peer, digit) for peer in tools.peers[cell] if digit in candidates[peer])
