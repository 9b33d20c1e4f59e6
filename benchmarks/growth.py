"""Whether time and memory grow faster than the page count, for each theme and each family.

Each book is built at its usual size and at ten times that, with one worker. Start-up is taken
off, by a book of one puzzle. Name some themes or families to run only those.
"""

import json
import sys
import tempfile
from itertools import product
from pathlib import Path

from timing import PUZZLEPRESS, run

from pipeline.puzzles.registry import FAMILIES
from pipeline.themes import NAMES

USUAL = 100
NOISE = 1.3  # a page may cost this much more before it counts as growth


def measured(settings, count):
    with tempfile.TemporaryDirectory() as scratch:
        config = Path(scratch, "book.yaml")
        config.write_text(json.dumps(settings | {"count": count}))
        cost = run([*PUZZLEPRESS, "book", config, "--out", scratch, "--jobs", 1])
        built = json.loads(Path(scratch, "manifest.json").read_text())
    if len({each["id"] for each in built["puzzles"]}) != count:
        sys.exit(f"{settings} did not make {count} puzzles.")
    return built["pages"], cost.cpu, cost.megabytes


def is_linear(theme, family):
    settings = {"title": "Book", "seed": "a", "theme": theme, "puzzle": family, "level": "easy"}
    least, usual, large = (measured(settings, count) for count in (1, USUAL, 10 * USUAL))
    pages, seconds = ((large[at] - least[at]) / (usual[at] - least[at]) for at in (0, 1))
    memory = large[2] / usual[2]
    print(
        f"{theme} {family}: {pages:.1f} times the pages, {seconds:.1f} the time ({large[1]:.1f} s)"
        f" and {memory:.1f} the memory ({large[2]:.0f} MB)",
        flush=True,
    )
    return max(seconds, memory) <= pages * NOISE


if __name__ == "__main__":
    themes, families = (
        [name for name in names if name in sys.argv] or names for names in (NAMES, FAMILIES)
    )
    if steep := [pair for pair in product(themes, families) if not is_linear(*pair)]:
        sys.exit(f"These grow faster than their pages: {steep}")
