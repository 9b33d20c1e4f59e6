"""Puzzles a CPU second against Simon Tatham's Solo, each timed as a whole process."""

import tempfile
import time
from pathlib import Path

from timing import PUZZLEPRESS, median, program, run

import pipeline
from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.making import make_proved

ROUNDS = 3
SAMPLE = 2000  # puzzles timed one by one for the slowest, and graded afresh
# Our level, Solo's nearest, how many each makes (a few seconds' worth), and the floor.
LEVELS = (
    (2, "t", 50_000, 2500, 8),
    (3, "b", 10_000, 1500, 3),
    (4, "i", 3500, 100, 15),
    (5, "e", 1300, 60, 15),
    (6, "e", 250, 60, 2.5),
)


def check(path, level, count):
    boards = [entry.board for entry in pipeline.read_puzzles(path)]
    assert len(set(boards)) == count, "puzzles are missing or repeated"
    for board in boards:
        assert pipeline.solve(board).status == "unique", board
        assert [bool(v) for v in board.cells] == [bool(v) for v in reversed(board.cells)], board
    for board in boards[:SAMPLE]:
        assert pipeline.grade(board).grade.level == level, board


def slowest(level, count):
    times = []
    for puzzle in pipeline.generate(9, level, min(count, SAMPLE), seed="bench", scored=False):
        started = time.process_time()
        make_proved(*parse_id(puzzle.id))
        times.append(time.process_time() - started)
    return max(times)


def generators(solo, folder):
    print(
        "| Level | Ours a second | Solo's X | Solo's a second | Ratio | Floor |"
        " Slowest | Solo's at our level |"
    )
    print("| --- " * 8 + "|")
    for level, grade, ours, theirs, floor in LEVELS:
        mine = [*PUZZLEPRESS, "generate", "--level", level, "--count", ours]
        mine += ["--seed", "bench", "--format", "line", "--jobs", 1]
        peer = [solo, "--generate", theirs, f"3x3r2d{grade}"]
        rounds = [(run(mine, folder / "ours"), run(peer, folder / "theirs")) for _ in range(ROUNDS)]
        our_cost, their_cost = (median(costs) for costs in zip(*rounds, strict=True))
        check(folder / "ours", level, ours)
        levels = [
            pipeline.grade(each.board).grade.level
            for each in pipeline.read_puzzles(folder / "theirs")
        ]
        rate, peer_rate = ours / our_cost.cpu, theirs / their_cost.cpu
        cells = [
            level,
            f"{rate:,.0f}",
            grade,
            f"{peer_rate:,.0f}",
            f"{rate / peer_rate:.1f}",
            floor,
        ]
        cells += [f"{slowest(level, ours) * 1000:.1f} ms", f"{levels.count(level) / theirs:.0%}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)


def books(solo, folder):
    mine = [*PUZZLEPRESS, "book", "--level", "easy", "--count", 200, "--layout", 6, "--out", folder]
    peer = [solo, "--generate", 200, "--print", "2x3", "--with-solutions", "3x3r2dt"]
    convert = [program("ps2pdf", "ghostscript"), folder / "solo.ps", folder / "solo.pdf"]
    rounds = [
        (run(mine), run(peer, folder / "solo.ps"), run(convert)) for _ in range(2 * ROUNDS + 1)
    ]
    ours, *theirs = (median(costs).cpu for costs in zip(*rounds, strict=True))
    assert pipeline.verify(folder).ok
    print(f"\nA 200-puzzle easy book: {ours:.2f} CPU s; Solo and ps2pdf: {sum(theirs):.2f} CPU s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for compare in (generators, books):
            compare(program("sgt-solo", "sgt-puzzles"), Path(scratch))
