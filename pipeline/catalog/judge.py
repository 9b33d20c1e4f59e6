"""Solves and grades boards from elsewhere."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pipeline.catalog.workers import Workers
from pipeline.errors import InputError, Problem
from pipeline.formats.reading import Entry
from pipeline.guard import whole_number
from pipeline.puzzles.checks import checked_board
from pipeline.puzzles.making import status_of, why_improper
from pipeline.puzzles.model import Board, Grade, Record, Solution, Status
from pipeline.puzzles.records import board_record, grade_record
from pipeline.puzzles.registry import family_of, find_ladder, ladder_for

MAX_LIMIT = 1_000_000
UNGRADED = Grade(None, None, {})


class Verdict(NamedTuple):
    """What a search found. `reason` says why a puzzle is improper."""

    board: Board
    status: Status
    solutions: list[Solution]
    complete: bool  # whether these are all the solutions
    reason: str = ""
    grade: Grade = UNGRADED

    def solve_record(self) -> Record:
        encode = family_of(self.board).codec.encode_solution
        solutions = [encode(self.board, solution) for solution in self.solutions]
        return self._record({"count": len(solutions), "solutions": solutions})

    def grade_record(self) -> Record:
        return self._record(grade_record(self.grade))

    def _record(self, details: Record) -> Record:
        reason = {"reason": self.reason} if self.reason else {}
        return {**board_record(self.board), "status": self.status, **details, **reason}


def check_limit(limit: int) -> int:
    return whole_number(limit, MAX_LIMIT, "The limit cannot be {}.")


def solve(board: Board, limit: int = 2) -> Verdict:
    """Search for up to `limit` solutions. The status is right even with a limit of 1."""
    board, limit = checked_board(board), check_limit(limit)
    found = family_of(board).rules.solve(board, max(2, limit))
    reason = "" if len(found) == 1 else why_improper(board, found)
    return Verdict(board, status_of(found), found[:limit], len(found) < max(2, limit), reason)


def grade(board: Board, ladder: str | None = None) -> Verdict:
    """Prove a board, and grade it if it is proper."""
    verdict, ladder = solve(board), find_ladder(ladder)
    if verdict.status != "unique":
        return verdict
    board = verdict.board
    found = family_of(board).grade(board, verdict.solutions[0], ladder_for(board, ladder))
    return verdict._replace(grade=found)


def better_ladder(verdicts: Iterable[Verdict]) -> str | None:
    """One that gives a level to any of these proper puzzles, which have none."""
    for verdict in verdicts:
        for grader in family_of(verdict.board).graders[1:]:
            if grader.grade(verdict.board, verdict.solutions[0]).level:
                return grader.ladder
    return None


def judge_all(
    entries: Sequence[Entry | Problem],
    workers: Workers,
    limit: int | None = None,
    ladder: str | None = None,
) -> Iterator[Verdict | Problem]:
    """Solve up to the limit, or with none grade. What cannot be answered stays a problem."""
    return workers.each(partial(_judge, limit, ladder), entries)


def _judge(limit: int | None, ladder: str | None, entry: Entry | Problem) -> Verdict | Problem:
    if isinstance(entry, Problem):
        return entry
    try:
        return grade(entry.board, ladder) if limit is None else solve(entry.board, limit)
    except InputError as error:
        return entry.problem(*error.problems[0][:2])
