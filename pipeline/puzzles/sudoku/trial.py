"""Where no chain helps: suppose a candidate, and follow the singles to a contradiction."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.puzzles.model import Mark, Solution
from pipeline.puzzles.sudoku.deduction import Candidates, candidates_of
from pipeline.puzzles.sudoku.solver_cache import KernelTools


class Need(NamedTuple):
    """A cell needs a digit, or a unit needs a place for one."""

    options: tuple[Mark, ...]
    unit: int | None = None


class Trial(NamedTuple):
    """With nothing `unmet`, singles are not enough, and it takes trials within the trial."""

    supposed: Mark
    forced: tuple[Mark, ...]
    unmet: Need | None
    candidates: Candidates  # of every cell, before the step

    @property
    def removes(self) -> tuple[Mark, ...]:
        return (self.supposed,)


def shortest_trial(tools: KernelTools, solution: Solution) -> Trial:
    """Of the fewest forced digits. The solution only spares trying the true candidates."""
    candidates = candidates_of(tools.solver, len(tools.peers))
    needs = _needs(tools, candidates)
    false = [mark for mark in needs if mark[1] != solution[mark[0]]]
    trials = [_suppose(mark, needs, candidates) for mark in false]
    return min(
        trials,
        key=lambda trial: (not trial.unmet, len(trial.forced), len(candidates[trial.supposed[0]])),
    )


def _needs(tools: KernelTools, candidates: Candidates) -> dict[Mark, list[Need]]:
    """For each candidate, the needs that it could meet."""
    cells = [Need(tuple((cell, digit) for digit in own)) for cell, own in enumerate(candidates)]
    units = [
        Need(tuple((cell, digit) for cell in members if digit in candidates[cell]), unit)
        for unit, members in enumerate(tools.table)
        for digit in range(1, len(members) + 1)
    ]
    needs: dict[Mark, list[Need]] = {}
    for need in cells + units:
        for mark in need.options:
            needs.setdefault(mark, []).append(need)
    return needs


def _suppose(supposed: Mark, needs: dict[Mark, list[Need]], candidates: Candidates) -> Trial:
    """Ends, because each candidate is placed at most once."""
    struck_by: dict[Mark, Mark] = {}
    forced_by: dict[Mark, Need] = {supposed: Need(())}  # in the order of placing
    waiting = deque([supposed])
    while waiting:
        placed = waiting.popleft()
        for need in _narrowed(placed, needs, struck_by):
            left = [mark for mark in need.options if mark not in struck_by]
            if not left:
                used = _causes(need, struck_by, forced_by) - {supposed}
                return Trial(supposed, tuple(m for m in forced_by if m in used), need, candidates)
            if len(left) == 1 and left[0] not in forced_by:
                forced_by[left[0]] = need
                waiting.append(left[0])
    return Trial(supposed, (), None, candidates)


def _narrowed(
    placed: Mark, needs: dict[Mark, list[Need]], struck_by: dict[Mark, Mark]
) -> Iterator[Need]:
    """Strike a placed candidate's rivals, and give the needs that they could have met."""
    rivals = [mark for need in needs[placed] for mark in need.options if mark != placed]
    fresh = [mark for mark in dict.fromkeys(rivals) if mark not in struck_by]
    struck_by.update(dict.fromkeys(fresh, placed))
    return (need for mark in fresh for need in needs[mark])


def _causes(unmet: Need, struck_by: dict[Mark, Mark], forced_by: dict[Mark, Need]) -> set[Mark]:
    """The placed candidates on which a contradiction rests."""
    causes = [*dict.fromkeys(struck_by[mark] for mark in unmet.options)]
    for placed in causes:
        earlier = (struck_by[mark] for mark in forced_by[placed].options if mark != placed)
        causes += [mark for mark in dict.fromkeys(earlier) if mark not in causes]
    return set(causes)
