"""Helpers that several test files share."""

import os
import shutil
import subprocess
import sys
from math import ceil
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import yaml

import pipeline
from pipeline.text.sources import installed_fonts

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests/data"
PDF = Path("output/book/book.pdf")  # where `build` writes
COMMAND = [sys.executable, "-m", "pipeline"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
SAMPLES = [
    line.split()
    for line in (DATA / "formats/expected.txt").read_text().splitlines()
    if line[:1] not in ("", "#")
]
BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
THREE_SOLUTIONS = (
    "..5..47.23..1.........8.36....75.6...9.....7...7.62....46.3.........1...9.38..5.."
)


def absent(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(program):
    return shutil.which(program) or absent(f"{program} is not installed")


def need_hangul():
    return installed_fonts() or absent("no Hangul font is installed")


def outside(program, *arguments):
    command = [need(program), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def page_texts(path):
    with pdfium.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def page_image(path, number, dpi=100):
    with pdfium.PdfDocument(path) as document:
        return document[number - 1].render(dpi / 72, grayscale=True).to_pil().copy()


def ids_of(built):
    return [record["id"] for record in built.manifest["puzzles"]]


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def abridged(path, sections=5):
    """A copy of a config with one puzzle to a section, and few sections, evenly spread."""
    sample = yaml.safe_load(path.read_text(encoding="utf-8"))
    if own := sample.get("sections"):
        sample["sections"] = own[:: ceil(len(own) / sections)]
    for section in (sample, *sample.get("sections", ())):
        if "count" in section:
            section["count"] = 1
    return write(path.name, yaml.safe_dump(sample))


def refusal(action, *arguments, **options):
    with pytest.raises(pipeline.PuzzlepressError) as caught:
        action(*arguments, **options)
    return str(caught.value)


def build(**settings):
    return pipeline.build_book({"level": "easy", "count": 4, "seed": "tests"} | settings)


def faults(built):
    return [str(fault) for fault in pipeline.verify(built.folder).faults]
