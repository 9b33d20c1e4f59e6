"""The API and the parsers give an answer or a refusal in words, whatever they are given."""

import json
import sys
from functools import partial
from pathlib import Path

from fuzz_values import attempt, check_reach, damaged, dice
from kinds import SAMPLE_KINDS, easiest

import pipeline
from pipeline.puzzles.registry import FAMILIES, family_of

call = partial(attempt, pipeline.PuzzlepressError)
MAX_FILE = 3000


def solve(board, limit):
    return pipeline.solve(board, limit if not isinstance(limit, int) else min(limit, 20))


def first(size, level, count, family):
    return next(pipeline.generate(size, level, count, puzzle=family, seed="fuzz", jobs=1))


def use(board):
    """Whatever is graded can also be explained and written."""
    verdict = call(pipeline.grade, board, share=0)
    if verdict and verdict.status == "unique":
        puzzle = pipeline.Puzzle("fuzz", verdict.board, verdict.solutions[0], verdict.grade)
        json.dumps(pipeline.to_record(puzzle))
        pipeline.explain(puzzle)


def fuzz_values(puzzle):
    use(damaged(puzzle.board))
    call(solve, puzzle.board, 3)
    json.dumps(call(pipeline.to_record, puzzle, share=1))
    call(pipeline.explain, puzzle, "en", dice.choice(["digits", "letters", "shapes"]))
    call(pipeline.render_puzzle, puzzle, dice.choices(["text", "json", "svg"], [8, 8, 1])[0])


def fuzz_parsers(data, family):
    def parse(text):
        return pipeline.parse_puzzles(text, puzzle=family)

    for _ in range(dice.randrange(3)):
        data = damaged(data) if isinstance(data, str | bytes) else data
    entries = call(pipeline.parse_puzzles if dice.random() < 0.3 else parse, data) or []
    for entry in entries[:2]:
        if not isinstance(entry, pipeline.Problem):
            family_of(entry.board).rules.check(entry.board)  # what is read is never malformed
            use(entry.board)


puzzles = [easiest(kind) for kind in SAMPLE_KINDS.values()]
files = sorted(path for path in (Path(sys.argv[1]) / "formats").iterdir() if path.is_file())
samples = [path.read_bytes()[:MAX_FILE].decode(errors="replace") for path in files]
for _ in range(300):
    fuzz_values(dice.choice(puzzles))
for _ in range(160):
    puzzle = dice.choice(puzzles)
    board, notation = puzzle.board, family_of(puzzle.board).notation
    record = json.dumps(damaged(pipeline.to_record(puzzle)), default=str, skipkeys=True)
    for text in (notation.as_line(board), pipeline.render_puzzle(puzzle).decode(), record):
        fuzz_parsers(text, board.family)
    fuzz_parsers(dice.choice(samples), dice.choice([None, None, *FAMILIES]))
for _ in range(80):
    call(pipeline.puzzle_from_id, dice.choice(["4-1-a", "9-2-b-mirror", "m5-1-c"]))
    call(first, 4, "easy", 2, "sudoku")
check_reach(["grade", "solve", "to_record", "explain", "render_puzzle", "parse_puzzles", "first"])
