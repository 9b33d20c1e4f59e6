"""The package away from the checkout, with no compiler, and on a schedule."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

import pipeline
from pipeline.config.settings import Week
from pipeline.puzzles import stream
from tests.support import ROOT, absent, need, outside, write

IDS = [
    "4-1-a",
    "6-3-a",
    "9-1-a",
    "9-4-b",
    "9-6-eg2",
    "x9-4-a",
    "j6-2-a",
    "j9-3-a",
    "12-2-a",
    "16-1-a",
    "m5-2-a",
    "m7-1-a",
    "a16-2-a",
]
DESCRIBE = f"""
import json, pipeline
from pipeline.puzzles.making import repeat_key
puzzles = map(pipeline.puzzle_from_id, {IDS})
facts = [[pipeline.to_record(p), pipeline.explain(p), repeat_key(p.board)] for p in puzzles]
print(json.dumps(facts))
"""


def run(*command, **environment):
    result = subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        env=os.environ | environment,
        timeout=280,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def test_a_wheel_built_from_the_sdist_with_no_compiler_gives_the_same_puzzles_and_book(capsys):
    if stream.__file__.endswith(".py"):
        absent("the kernel is not compiled, so there is nothing to compare")
    shutil.copytree(
        ROOT,
        "source",
        ignore=shutil.ignore_patterns(".*", "build", "output", "*.so", "*.egg-info", "__pycache__"),
    )
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "source", CC="false")
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
        assert not [name for name in wheel.namelist() if name.endswith(".so")]
    installed = {"PYTHONPATH": str(Path("site").resolve())}
    exec(DESCRIBE, {})
    assert json.loads(run(sys.executable, "-c", DESCRIBE, **installed).stdout) == json.loads(
        capsys.readouterr().out
    )
    slow = run(
        sys.executable,
        "-m",
        "pipeline",
        "book",
        ROOT / "configs/kids.yaml",
        "--out",
        "slow",
        **installed,
    )
    assert slow.stderr.count("not compiled") == 1
    assert (
        Path("slow/book.pdf").read_bytes()
        == pipeline.build_book(ROOT / "configs/kids.yaml").files[0].read_bytes()
    )
    run(sys.executable, "-m", "pipeline", "init", "mine", **installed)
    assert pipeline.load_config("mine.yaml").sections
    write("small.yaml", "title: Small\nsize: 4\ncount: 1")
    for command in ("handoff", "site"):
        run(sys.executable, "-m", "pipeline", command, "small.yaml", **installed)
    assert Path("output/small/site/index.html").exists()


def test_the_workflows_pass_actionlint():
    assert outside("actionlint", *(ROOT / ".github/workflows").iterdir()) == ""


@pytest.fixture
def checkout():
    """The real Makefile, over the environment that is already installed."""
    need("make")
    shutil.copy(ROOT / "Makefile", "Makefile")
    for folder in (".venv/bin", "configs", "pipeline"):
        Path(folder).mkdir(parents=True)
    for name in ("pyproject.toml", "setup.py", ".venv/bin/python", ".venv/installed"):
        write(name, "")
    write(
        ".venv/bin/puzzlepress",
        f'#!/bin/sh\nPYTHONPATH="{ROOT}" exec "{sys.executable}" -P -m pipeline "$@"',
    ).chmod(0o755)
    week = {day: {"size": 4} for day in Week.model_fields}
    start = run("date", "-u", "+%F").stdout.strip()
    write("configs/daily.yaml", yaml.safe_dump({"daily": {"start": start, "week": week}}))


def test_the_cron_line_makes_an_issue(checkout):
    line = re.search(r"```cron\n(?:\S+ ){5}(.*)", (ROOT / "docs/ledger.md").read_text())[1]
    run("sh", "-c", line.replace("/path/to/puzzlepress", str(Path.cwd())), MAKEFLAGS="")
    assert len(list(Path("output/daily").glob("*/issue.json"))) == 1


def test_the_scheduled_workflow_commits_and_pushes_the_ledger(checkout):
    need("git")
    run(
        "sh",
        "-ec",
        "git init -q --bare remote.git; git clone -q remote.git clone; mv clone/.git .;"
        " git -c user.name=a -c user.email=a@example.org commit -q --allow-empty -m"
        " start; git push -q -u origin HEAD",
    )
    steps = yaml.safe_load((ROOT / ".github/workflows/daily.yml").read_text())["jobs"]["issue"][
        "steps"
    ]
    for step in [
        step for step in steps if step.get("name") in ("Make the issue", "Commit the ledger")
    ] * 2:
        run("bash", "-ec", step["run"], DAILY_CONFIG="configs/daily.yaml", MAKEFLAGS="")
    log = run(
        "git", "--git-dir", "remote.git", "log", "--all", "--format=%s", "--name-only"
    ).stdout.split("\n")
    assert [line for line in log if line] == [
        "Record the daily issue",
        "configs/daily.ledger.jsonl",
        "start",
    ]
