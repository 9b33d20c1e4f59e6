"""How many cells a solver visits on a maze, from the corners and back from the centre.

The solver follows a trail at random until it ends, goes back to the last fork, and never visits a
cell twice. Going back, it must also look along the row and the column for numbers that land here.
"""

import random
from statistics import median

import pipeline
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.levels import BANDS
from pipeline.puzzles.model import THREE_LEVELS

MAZES = 100
SOLVES = 20


def visited(starts, goals, links, dice):
    """The cells that a search visits, in the order that it does."""
    seen, stack = {}, dice.sample(starts, len(starts))
    while (cell := stack.pop()) not in goals:
        if cell not in seen:
            seen[cell] = None
            stack += dice.sample(links[cell], len(links[cell]))
    return [*seen, cell]


def measure(size, level):
    """The median cells visited forwards and backwards, and the numbers read going backwards."""
    dice, forwards, backwards, read = random.Random(0), [], [], []
    corners, centre = routes.corners(size), [routes.centre(size)]
    for maze in pipeline.generate(size, level, MAZES, puzzle="maze", seed="backwards", jobs=1):
        exits = routes.exits(maze.board)
        cells = range(len(exits))
        entries = [[cell for cell in cells if end in exits[cell]] for end in cells]
        for _ in range(SOLVES):
            forwards.append(len(visited(corners, centre, exits, dice)))
            trail = visited(centre, corners, entries, dice)
            backwards.append(len(trail))
            read.append((len(trail) - 1) * 2 * (size - 1))
    return median(forwards), median(backwards), median(read)


if __name__ == "__main__":
    print("Median cells visited forwards / backwards (numbers read going backwards)")
    for size in sorted(BANDS):
        figures = (
            "{} {:.0f} / {:.0f} ({:.0f})".format(name, *measure(size, level))
            for level, name in THREE_LEVELS.items()
        )
        print(f"m{size}:", ", ".join(figures), flush=True)
