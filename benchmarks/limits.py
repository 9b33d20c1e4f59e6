"""Times and memory of the large jobs. Name some of the functions below to run only those."""

import sys
import tempfile
from pathlib import Path

from timing import PUZZLEPRESS, median, run

import pipeline
from pipeline.ledger.store import OUTSIDE, Ledger, make_line
from pipeline.puzzles.registry import KINDS


def command(*arguments, output="/dev/null"):
    return run([*PUZZLEPRESS, *arguments], output)


def show(what, cost):
    print(f"{what}: {cost.wall:.2f} s, {cost.cpu:.2f} CPU s, {cost.megabytes:.0f} MB", flush=True)


def start_up(folder):
    show("--help", median([command("--help") for _ in range(11)]))


def workers(folder):
    bank = ["generate", "--level", 6, "--count", 700, "--seed", "a", "--jobs"]
    rounds = [(command(*bank, 1), command(*bank, 2)) for _ in range(3)]
    for jobs, costs in enumerate(zip(*rounds, strict=True), 1):
        show(f"700 expert puzzles, {jobs} jobs", median(costs))


def books(folder):
    for level, count in (("expert", 200), ("easy", 1000), ("easy", 10_000)):
        cost = command("book", "--level", level, "--count", count, "--layout", 6, "--out", folder)
        show(f"A book of {count} {level} puzzles", cost)


def memory(folder):
    player = "player: {url: 'https://example.org/play/'}"
    for what, settings in {
        "5,000 puzzles with codes and hints": f"level: normal\ncount: 5000\nhints: true\n{player}",
        "50,000 puzzles of 6x6": "size: 6\nlevel: easy\ncount: 50000\nlayout: 6",
    }.items():
        (folder / "a.yaml").write_text(f"title: Book\nseed: a\n{settings}\n")
        show(f"A book of {what}", command("book", folder / "a.yaml", "--out", folder / "out"))


def verification(folder):
    for level in ("normal", "expert"):
        command("book", "--level", level, "--count", 900, "--layout", 6, "--out", folder)
        show(f"Verifying 300 pages of {level} puzzles", command("verify", folder))


def exports(folder):
    config = folder / "export.yaml"
    config.write_text("title: Export\nlevel: normal\ncount: 200\n")
    for format in ("png", "svg", "pdf", "pptx"):
        cost = command("export", config, "--format", format, "--out", folder / format)
        show(f"200 puzzles and their solutions as {format}", cost)


def streaming(folder):
    show(
        "A million puzzles", command("generate", "--level", 2, "--count", 10**6, "--format", "line")
    )


def grading(folder):
    command("generate", "--level", 3, "--count", 50_000, "--format", "sdm", output=folder / "bank")
    show("Grading 50,000 puzzles", command("grade", folder / "bank"))


def dailies(folder):
    config = folder / "daily.yaml"
    config.write_text((Path(__file__).parents[1] / "configs/daily.yaml").read_text())
    year = ["--date", "2027-01-01", "--through", "2027-12-31"]
    show("A year of dailies", command("daily", config, *year, "--out", folder))


def series(folder):
    config = folder / "next.yaml"
    config.write_text("series: long\nlevel: easy\ncount: 100\n")
    show(
        "A book in an empty series",
        median([command("book", config, "--out", folder) for _ in range(3)]),
    )
    puzzles = enumerate(pipeline.generate(9, 2, 100_000, seed="series"), 1)
    Ledger(folder / "long.ledger.jsonl").save(
        make_line(OUTSIDE, "old", each, number=n) for n, each in puzzles
    )
    show(
        "After 100,000 puzzles",
        median([command("book", config, "--out", folder) for _ in range(3)]),
    )


def kinds(folder):
    for kind in KINDS.values():
        level, count = (
            max(kind.levels),
            50 if kind.family == "sudoku" else 4 if kind.code == "a8" else 200,
        )
        which = ["--puzzle", kind.family, "--variant", kind.variant, "--size", kind.size]
        show(
            f"{count} of {kind.code}-{level}",
            command("generate", *which, "--level", level, "--count", count),
        )


if __name__ == "__main__":
    everything = (
        start_up,
        workers,
        books,
        memory,
        verification,
        exports,
        streaming,
        grading,
        dailies,
        kinds,
        series,
    )
    for measure in everything:
        if measure.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                measure(Path(scratch))
