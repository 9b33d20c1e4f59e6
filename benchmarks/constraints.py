"""Killer, calcudoku, futoshiki, samurai and kakuro: making them, and deciding other people's.

Name any of `rivals`, `kinds` and `solving` to run only those tables.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from hard_boards import HARD_BOARDS
from timing import PUZZLEPRESS, median, program, run

import pipeline
from pipeline.puzzles.registry import FAMILIES, family_of

NAMES = ("killer", "calcudoku", "futoshiki", "samurai", "kakuro")
ROUNDS = 3
# Our family and size, the rival and its setting, and how many each makes.
RIVALS = (
    ("killer", 9, "sgt-solo", "3x3kdi", 500, 60),
    ("calcudoku", 9, "sgt-keen", "9dh", 1500, 200),
    ("futoshiki", 7, "sgt-unequal", "7dx", 1200, 80),
)
THEIR_HARDEST = (("sgt-solo", "3x3kdu"), ("sgt-keen", "9du"), ("sgt-unequal", "7dr"))
A_BATCH = 100
OF_THEIR_HARDEST = 30


def table(*headings):
    print("\n|", " | ".join(headings), "|\n" + "| --- " * len(headings) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def boards_in(path):
    return [entry.board for entry in pipeline.read_puzzles(path)]


def generate(family, size, variant, level, count):
    command = [*PUZZLEPRESS, "generate", "--puzzle", family, "--size", size, "--variant", variant]
    command += ["--level", level, "--count", count]
    return [*command, "--seed", "bench", "--format", "jsonl", "--jobs", 1]


def check(path, level, count):
    """Read back what was written: `grade` refuses a board without exactly one solution."""
    boards = boards_in(path)
    assert len(set(boards)) == count, "puzzles are missing or repeated"
    for board in boards:
        assert pipeline.grade(board).grade.level == level, board


def rivals(folder):
    table("Hard", "Ours a second", "Rival", "Its a second", "Ratio", "Its: below, at, above hard")
    for family, size, name, setting, ours, theirs in RIVALS:
        mine = generate(family, size, "classic", 3, ours)
        peer = [program(name, "sgt-puzzles"), "--generate", theirs, setting]
        rounds = [(run(mine, folder / "ours"), run(peer, folder / "theirs")) for _ in range(ROUNDS)]
        our_cost, their_cost = (median(costs) for costs in zip(*rounds, strict=True))
        check(folder / "ours", 3, ours)
        levels = [pipeline.grade(board).grade.level for board in boards_in(folder / "theirs")]
        counts = (levels.count(1) + levels.count(2), levels.count(3), levels.count(None))
        rate, peer_rate = ours / our_cost.cpu, theirs / their_cost.cpu
        row(
            f"{size}x{size} {family}",
            f"{rate:,.0f}",
            f"`{name} {setting}`",
            f"{peer_rate:,.0f}",
            f"{rate / peer_rate:.1f}",
            ", ".join(f"{count / theirs:.0%}" for count in counts),
        )


def kinds(folder):
    table("Kind", f"CPU s for {A_BATCH} of each level, start-up included")
    for family in NAMES:
        for kind in sorted(FAMILIES[family].maker.kinds, key=lambda k: (k.variant, k.size)):
            costs = []
            for level, name in kind.levels.items():
                command = generate(family, kind.size, kind.variant, level, A_BATCH)
                costs.append(f"{name} {run(command, folder / 'ours').cpu:.1f}")
                check(folder / "ours", level, A_BATCH)
            row(kind.code, ", ".join(costs))


def time_solving(name, boards):
    times = []
    for board in boards:
        started = time.process_time()
        assert pipeline.solve(board).status == "unique", family_of(board).codec.encode(board)
        times.append(1000 * (time.process_time() - started))
    row(name, len(times), f"{sorted(times)[len(times) // 2]:.1f}", f"{max(times):.1f}")


def solving(folder):
    table("Boards", "Count", "Median ms", "Worst ms")
    for name, setting in THEIR_HARDEST:
        run([program(name, "sgt-puzzles"), "--generate", OF_THEIR_HARDEST, setting], folder / "ids")
        time_solving(f"`{name} {setting}`", boards_in(folder / "ids"))
    for name, (make, count) in HARD_BOARDS.items():
        time_solving(name, [make(Random(seed)) for seed in range(count)])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rivals, kinds, solving)}
    with tempfile.TemporaryDirectory() as scratch:
        for wanted in sys.argv[1:] or parts:
            parts[wanted](Path(scratch))
