"""A family is one folder and one line. Here one is added to a copy of the package, and used."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import grimp
import pikepdf
import pytest

from pipeline.puzzles.registry import FAMILIES, FOLDERS, KINDS, OPTIONS
from tests.support import ENVIRONMENT, ROOT, page_texts, write

BOOK = """
title: Strips
series: set
hints: true
sections:
  - {puzzle: lucky, count: 6, least_sum: 7}
  - {puzzle: lucky, from: mine.txt}
  - {size: 4, count: 1}
"""
# One process runs every command that it is sent, since starting up takes most of the time.
RUNNER = """
import contextlib, io, json, sys
from pipeline.cli import main
for line in iter(sys.stdin.readline, ""):
    sys.argv, said = ["puzzlepress", *json.loads(line)], io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    print(json.dumps([code, said.getvalue()]), flush=True)
"""


@pytest.fixture
def run():
    package = shutil.copytree(ROOT / "pipeline", Path("copy/pipeline"))
    shutil.copytree(Path(__file__).parent / "toy/lucky", package / "puzzles/lucky")
    registry = package / "puzzles/registry.py"
    write(registry, registry.read_text().replace('    "apart",\n', '    "apart",\n    "lucky",\n'))
    with subprocess.Popen(
        [sys.executable, "-c", RUNNER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=ENVIRONMENT | {"PYTHONPATH": str(package.parent.resolve())},
    ) as process:

        def command(line, code=0):
            print(json.dumps(line.split()), file=process.stdin, flush=True)
            ended, said = json.loads(process.stdout.readline())
            assert ended == code, said
            return said

        yield command


def records(name):
    return json.loads(Path(f"output/{name}/manifest.json").read_text())["puzzles"]


def test_it_goes_through_config_book_verify_ledger_and_site(run):
    write("typed.txt", "sum 4\n5 4 1 0 0")
    assert "5 4 1 3 2" in run("solve typed.txt --puzzle lucky")
    write("mine.txt", "\n".join(json.dumps({"givens": [5, 4, 1, 0, 0], "sum": n}) for n in (4, 3)))
    write("one.yaml", BOOK)
    assert "least_sum" in run("schema")
    run("book one.yaml --jobs 1")
    *made, first, second, _ = records("one")
    assert all(each["id"].startswith("strip5a-2-") and each["sum"] >= 7 for each in made)
    assert first["givens"] == second["givens"] and first["id"] != second["id"]
    text = " ".join(page_texts("output/one/book.pdf"))
    assert all(words in text for words in ("Lucky strip of 5", "The small sum", "Subtraction"))
    assert "no faults" in run("verify output/one --jobs 1")

    run("publish one.yaml")
    assert "puzzle 7 of 'one'" in run(f"show {first['id']} --in one.yaml --out found.txt") + (
        Path("found.txt").read_text()
    )
    write("two.yaml", "series: set\nseed: one\npuzzle: lucky\ncount: 6\nleast_sum: 7")
    run("book two.yaml --jobs 1")
    assert not {each["id"] for each in made} & {each["id"] for each in records("two")}
    write("one.yaml", BOOK.replace(", least_sum: 7", ""))
    assert "least_sum 7 here" in run("book one.yaml", code=2)

    write("one.yaml", BOOK)
    run("site one.yaml --jobs 1")
    played = json.loads(Path(f"output/one/site/puzzles/{first['id']}.json").read_text())
    assert (played["play"], played["answer"]) == ("fill", [5, 4, 1, 3, 2])
    assert [label["text"] for label in played["frame"]["labels"]] == ["4"]
    assert "Subtraction" in Path("output/one/site/words.json").read_text()

    with pikepdf.open("output/two/book.pdf", allow_overwriting_input=True) as pdf:
        contents, total = pdf.pages[0].Contents, str(records("two")[0]["sum"]).encode().hex()
        contents.write(contents.read_bytes().replace(f"<{total}> Tj".encode(), b"<31> Tj", 1))
        pdf.save()
    assert "improper" in run("verify output/two --jobs 1", code=1)

    for mistake, words in (("puzzle: lucky, least_sum: 10", "3 to 9"), ("least_sum: 5", "sudoku")):
        write("bad.yaml", f"sections:\n- {{count: 1, {mistake}}}")
        assert words in run("book bad.yaml", code=2)


def test_no_module_imports_a_family_from_outside_its_folder():
    graph = grimp.build_graph("pipeline", cache_dir=None)
    for folder in FOLDERS:
        package = f"pipeline.puzzles.{folder}"
        own = {package, *graph.find_descendants(package)}
        assert {
            user for each in own for user in graph.find_modules_that_directly_import(each)
        } <= own


def test_no_two_families_share_a_code_or_an_option():
    assert len(KINDS) == sum(len(family.maker.kinds) for family in FAMILIES.values())
    assert len(OPTIONS) == sum(len(family.options) for family in FAMILIES.values())
