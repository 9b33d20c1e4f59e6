"""How long a request that cannot be met takes to be refused, on two cores."""

import os
import tempfile
import time

import pipeline

REQUESTS = [
    ("jigsaw", "rotate90", {"requires": "hidden-triple", "minutes": "1-2"}),
    ("jigsaw", "rotate90", {"requires": "swordfish", "minutes": "60-90"}),
    ("jigsaw", "rotate90", {"level": "expert", "minutes": "2-3"}),
    ("jigsaw", "mirror", {"requires": "naked-triple", "minutes": "3-4"}),
    ("jigsaw", "none", {"requires": "naked-pair", "minutes": "15-15.0001"}),
    ("jigsaw", "rotate180", {"requires": "naked-triple", "minutes": "45-60", "count": 50}),
    ("jigsaw", "transpose", {"level": "easy", "minutes": "20-30"}),
    ("diagonal", "none", {"requires": "swordfish", "minutes": "3-5"}),
    ("diagonal", "rotate90", {"requires": "naked-triple", "minutes": "45-60"}),
    ("classic", "rotate180", {"requires": "hidden-triple", "minutes": "1-3"}),
    ("classic", "mirror", {"requires": "swordfish", "minutes": "100-200"}),
    ("classic", "rotate180", {"level": "very-easy", "minutes": "10-20"}),
]


def cpu_seconds():
    return sum(os.times()[:4])  # with the workers'


if __name__ == "__main__":
    for variant, symmetry, rest in REQUESTS:
        config = {"variant": variant, "symmetry": symmetry, "count": 1, "seed": "hopeless"} | rest
        started, spent, outcome = time.perf_counter(), cpu_seconds(), "It was filled."
        with tempfile.TemporaryDirectory() as folder:
            try:
                pipeline.build_book(config, folder, jobs=2)
            except pipeline.InputError as error:
                outcome = str(error)
        cost = f"{time.perf_counter() - started:.1f} s, {cpu_seconds() - spent:.1f} CPU s"
        print(f"{cost}: {variant} {symmetry} {rest}\n  {outcome}", flush=True)
