"""How soon the studio shows a change to a book of 200 puzzles: python benchmarks/studio.py

It starts the real server, and times each change from the edit's request until two pages and the
cover have arrived as SVG. A browser's painting is not counted. Where a level's puzzles take
longer, provisional pages come first; the second figure is for the final ones.
"""

import json
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

from timing import PUZZLEPRESS

from pipeline.themes import NAMES

BOOK = """\
title: Two Hundred Sudoku
author: A. Setter
seed: benchmark
theme: classic
size: 9
level: very-easy
count: 200
print: {profile: kdp}
"""
LEVELS = ("easy", "normal", "hard", "very-hard", "expert", "master", "diabolical")
QUICK, SLOW = 0.3, 1.0  # seconds: the aims for a title or a theme, and for a level
SETTLING = 5  # seconds between starting the studio and the first change
PAUSE = 0.5
FIRST_ROW = 4
OPENER = build_opener(ProxyHandler({}))


class Page:
    """Asks what the studio's page asks."""

    def __init__(self, address):
        self.address = address
        self.revision = self.call("book?path=book.yaml")["revision"]

    def fetch(self, route, body=None):
        data = body and json.dumps(body).encode()
        with OPENER.open(Request(f"{self.address}api/{route}", data)) as answer:
            return answer.read()

    def call(self, route, body=None):
        return json.loads(self.fetch(route, body))

    def show(self, result):
        first = next(each["page"] for each in result["outline"] if each["section"] == 0)
        names = (f"pages/{first}", f"pages/{first + 1}", "cover")
        pictures = [self.fetch(f"previews/{result['id']}/{name}.svg") for name in names]
        if result["puzzle_count"] != 200 or not all(x.startswith(b"<svg") for x in pictures):
            sys.exit("The studio did not show the book.")

    def change(self, key, value):
        """The seconds until the first pages, and until the final ones."""
        time.sleep(PAUSE)
        started, times, shown = time.perf_counter(), [], None
        edits = [{"op": "set", "keys": [key], "value": value}]
        document = self.call(
            "book/edit?path=book.yaml", {"revision": self.revision, "edits": edits}
        )
        self.revision = document["revision"]
        job = self.call("preview?path=book.yaml", {"revision": self.revision})
        while True:
            if job["result"] and job["result"]["id"] != shown:
                self.show(job["result"])
                shown = job["result"]["id"]
                times.append(time.perf_counter() - started)
            if job["state"] == "done":
                return times[0], times[-1]
            if job["state"] != "running":
                sys.exit(f"The preview {job['state']}: {job['problems']}")
            job = self.call(f"jobs/{job['id']}")


def row(name, first, last, aim):
    print(
        f"{name:24}{first:7.2f}{last:7.2f}  {'' if first <= aim else f'over {aim} s'}", flush=True
    )


def measure(page, levels):
    started = time.perf_counter()
    for sample in page.call("books")["samples"][:FIRST_ROW]:
        page.fetch(f"samples/{sample['name']}/0.svg")
    print(f"The gallery's first {FIRST_ROW} covers: {time.perf_counter() - started:.2f} s")
    time.sleep(SETTLING)
    page.change("subtitle", "The book is opened")
    print(f"{'Seconds until pages are':24}{'shown':>7}{'final':>7}")
    for theme in (*NAMES[1:], NAMES[0]):
        row(f"theme: {theme}", *page.change("theme", theme), QUICK)
        times = [page.change("title", f"Volume {number} in {theme}") for number in range(3)]
        row("  title (median of 3)", *map(median, zip(*times, strict=True)), QUICK)
    for level in levels:
        row(f"level: {level}", *page.change("level", level), SLOW)
        row("  title", *page.change("title", f"Sudoku, {level}"), QUICK)


def main(levels):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "book.yaml").write_text(BOOK, encoding="utf-8")
        command = [*PUZZLEPRESS, "studio", f"{folder}/book.yaml", "--port", "0", "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes) as server:
            try:
                address = next(
                    word for line in server.stdout for word in line.split() if "://" in word
                )
                measure(Page(address), levels)
            finally:
                server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main(sys.argv[1:] or LEVELS)
