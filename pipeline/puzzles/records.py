"""Puzzles as the JSON records that users and ledgers keep."""

from pipeline.errors import InputError, refuse
from pipeline.puzzles.model import PATTERNS, Board, Grade, Puzzle, Record
from pipeline.puzzles.registry import DEFAULT_FAMILY, FAMILIES, family_of

DAMAGE = (KeyError, TypeError, ValueError, AttributeError, IndexError, OverflowError)


def board_record(board: Board) -> Record:
    return family_of(board).codec.encode(board)


def grade_record(grade: Grade) -> Record:
    return {
        "level": grade.level,
        "hardest": grade.hardest,
        "techniques": dict(grade.techniques),
        "minutes": grade.minutes,
        **({} if grade.ladder == PATTERNS else {"ladder": grade.ladder}),
    }


def to_record(puzzle: Puzzle) -> Record:
    board = puzzle.board
    return {
        "id": puzzle.id,
        "family": board.family,
        "size": board.size,
        "level": puzzle.grade.level,
        **board_record(board),
        "solution": family_of(board).codec.encode_solution(board, puzzle.solution),
        **grade_record(puzzle.grade),
    }


def stored_record(puzzle: Puzzle) -> Record:
    """For manifests and ledgers, which are graded again long after, and so name their ladder."""
    return to_record(puzzle) | {"ladder": puzzle.grade.ladder}


def ladder_of(record: Record) -> str:
    return str(record.get("ladder", PATTERNS))


def board_from(record: Record) -> Board:
    try:
        return FAMILIES[record.get("family", DEFAULT_FAMILY)].codec.decode(record)
    except DAMAGE:
        raise _damaged() from None


def from_record(record: Record) -> Puzzle:
    """The puzzle just as it was stored. Prove it before printing it."""
    board = board_from(record)
    try:
        solution = family_of(board).codec.decode_solution(board, record["solution"])
        uses = {str(name): int(count) for name, count in record["techniques"].items()}
        minutes = None if record["minutes"] is None else float(record["minutes"])
        ladder = family_of(board).grader(ladder_of(record)).ladder
        grade = Grade(record["level"], record["hardest"], uses, minutes, minutes or 0.0, ladder)
        return Puzzle(str(record["id"]), board, solution, grade)
    except DAMAGE:
        raise _damaged() from None


def _damaged() -> InputError:
    return refuse("This puzzle record is damaged.", "Restore it from a good copy.")
