"""Whole jobs, turn about with the first release, in CPU seconds with one worker.

It installs that release from this clone's history into build/, or takes --python for one that is
installed already. Name some of the jobs to run only those.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import run

ROOT = Path(__file__).parents[1]
RELEASE = "2a124ec"
ROUNDS = 5
BANKS = {3: 12_000, 4: 5_000, 5: 1_800, 6: 250}  # a few seconds of each level
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday")
WEEK = {day: {"level": level} for level, day in enumerate(DAYS, 1)}
FEED = json.dumps({"title": "Daily", "seed": "a", "daily": {"start": "2027-01-04", "week": WEEK}})


def installed_release():
    folder = ROOT / "build" / RELEASE
    if not (folder / "bin/puzzlepress").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        source = f"git+{ROOT.as_uri()}@{RELEASE}"
        subprocess.run([folder / "bin/pip", "install", "--quiet", source], check=True)
    return folder / "bin/python"


def book(count):
    def job(command, folder):
        (folder / "a.yaml").write_text(f"title: Book\nlevel: easy\ncount: {count}\nseed: a\n")
        cost = run([*command, "book", folder / "a.yaml", "--out", folder, "--jobs", 1])
        records = json.loads((folder / "manifest.json").read_text())["puzzles"]
        return cost, [(each["id"], each["page"], each["solution_page"]) for each in records]

    return job


def verify(command, folder):
    """Each verifies its own build, and a fault would end the run."""
    _, made = book(200)(command, folder)
    return run([*command, "verify", folder, "--jobs", 1]), made


def dailies(command, folder):
    (folder / "a.yaml").write_text(FEED)
    span = ["--date", "2027-01-04", "--through", "2027-02-06"]
    cost = run([*command, "daily", folder / "a.yaml", *span, "--out", folder / "out", "--jobs", 1])
    days = sorted((folder / "out").glob("*/issue.json"))
    pictures = [sorted(each.name for each in day.parent.glob("*.[ps][dnv][fg]")) for day in days]
    return cost, ([json.loads(day.read_text())["puzzle"]["id"] for day in days], pictures)


def bank(level):
    def job(command, folder):
        options = ["--level", level, "--count", BANKS[level], "--seed", "a", "--format", "line"]
        cost = run([*command, "generate", *options, "--jobs", 1], folder / "bank")
        return cost, (folder / "bank").read_text()

    return job


JOBS = {
    "book-200": book(200),
    "book-2000": book(2000),
    "verify": verify,
    "dailies-30": dailies,
    **{f"level-{level}": bank(level) for level in BANKS},
}


def compare(name, pythons, rounds):
    seconds, made = ([], []), []
    for _ in range(rounds):
        for own, python in zip(seconds, pythons, strict=True):
            with tempfile.TemporaryDirectory() as scratch:
                cost, result = JOBS[name]([python, "-P", "-m", "pipeline"], Path(scratch))
            own.append(cost.cpu)
            made.append(result)
    if not made[0] or any(each != made[0] for each in made):
        sys.exit(f"{name}: the two releases did not make the same puzzles.")
    old, new = (sorted(each)[len(each) // 2] for each in seconds)
    print(f"{name}: {old:.2f} CPU s then, {new:.2f} now, {old / new:.2f} times as fast", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=", ".join(JOBS))
    parser.add_argument("--python", type=Path)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    asked = parser.parse_args()
    pythons = asked.python or installed_release(), sys.executable
    for name in asked.jobs or JOBS:
        compare(name, pythons, asked.rounds)
