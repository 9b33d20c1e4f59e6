"""How long the largest wall mazes take, and what each level measures.

    python benchmarks/wall_mazes.py          200 hard mazes of size 40 in each shape, on two cores
    python benchmarks/wall_mazes.py levels   the medians of each level's measures

The time is that of the whole `generate` command, which proves and grades each maze and writes its
record. Every record is then checked here to be a tree with that route.
"""

import json
import os
import subprocess
import sys
import time
from itertools import pairwise
from statistics import median

import pipeline
from pipeline.puzzles.wall_maze.kinds import CODES, NAME
from pipeline.puzzles.wall_maze.levels import measure, wrong_turns
from pipeline.puzzles.wall_maze.model import maze_of

COUNT, SIZE, JOBS, ALLOWED_SECONDS = 200, 40, 2, 10
SAMPLE, SAMPLE_SIZES = 30, (5, 8, 12, 20, 40)


def check(record):
    givens, route = record["givens"], record["solution"]
    others = [[] for _ in range(givens["cells"])]
    for one, other in givens["passages"]:
        others[one].append(other)
        others[other].append(one)
    reached, seen = [givens["start"]], {givens["start"]}
    for cell in reached:
        reached += [other for other in others[cell] if other not in seen]
        seen.update(others[cell])
    assert len(seen) == givens["cells"] == len(givens["passages"]) + 1
    assert (route[0], route[-1]) == (givens["start"], givens["goal"])
    assert len(set(route)) == len(route) and all(b in others[a] for a, b in pairwise(route))


def timed(variant):
    """Seconds by the clock, and of processor time."""
    asked = f"--puzzle {NAME} --variant {variant} --size {SIZE} --level hard --count {COUNT}"
    command = f"generate {asked} --seed timing --jobs {JOBS} --format jsonl".split()
    before, started = sum(os.times()[2:4]), time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "pipeline", *command], capture_output=True, check=True
    )
    seconds = time.perf_counter() - started, sum(os.times()[2:4]) - before
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(records) == COUNT
    for record in records:
        check(record)
    return seconds


def medians(size, level):
    found = []
    for maze in pipeline.generate(size, level, SAMPLE, puzzle=NAME, seed="levels", jobs=1):
        turns = wrong_turns(maze_of(maze.board).exits(), maze.solution)
        found.append((*measure(turns), max(depth for depths in turns for depth in depths)))
    return " / ".join(f"{median(each):.0f}" for each in zip(*found, strict=True))


if __name__ == "__main__":
    if sys.argv[1:] == ["levels"]:
        print("Route / decisions / wrong turns in the weaker half / longest wrong turn")
        for size in SAMPLE_SIZES:
            print(f"{size:2}", *(f"{medians(size, level):22}" for level in (1, 2, 3)), sep="  ")
    else:
        slowest = 0
        for variant in CODES:
            clock, processor = timed(variant)
            slowest = max(slowest, clock)
            print(f"{variant:8} {clock:5.1f} s, with {processor:.1f} s of processor time")
        sys.exit(slowest > ALLOWED_SECONDS)
