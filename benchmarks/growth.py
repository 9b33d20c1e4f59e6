"""Whether time and memory grow faster than the page count, for each theme and each family.

Each book is built at its usual size and at ten times that, with one worker, in a process that
has already made a small one, so that start-up hides nothing. Name some themes or families to run
only those.
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import pipeline
from pipeline.puzzles.registry import FAMILIES
from pipeline.themes import NAMES

USUAL = 100
NOISE = 1.3  # a page may cost this much more before it counts as growth


def measured(settings):
    """Each size's pages, CPU seconds and the most megabytes so far."""
    found = []
    for count in (2, USUAL, 10 * USUAL):
        with tempfile.TemporaryDirectory() as scratch:
            config, started = settings | {"count": count, "seed": f"s{count}"}, time.process_time()
            built = pipeline.build_book(config, scratch, jobs=1).manifest
            seconds = time.process_time() - started
        if len({each["id"] for each in built["puzzles"]}) != count:
            sys.exit(f"{settings} did not make {count} puzzles.")
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        found.append((built["pages"], seconds, megabytes))
    return found[1:]


def is_linear(theme, family):
    settings = {"title": "Book", "theme": theme, "puzzle": family, "level": "easy"}
    with ProcessPoolExecutor(1) as fresh:
        usual, large = fresh.submit(measured, settings).result()
    pages, seconds, memory = (more / less for more, less in zip(large, usual, strict=True))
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
