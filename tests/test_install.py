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
from pipeline.config.daily_settings import Week
from pipeline.puzzles import stream
from tests.support import ROOT, abridged, absent, need, outside, write

WHEEL_CHECK = ROOT / "tests/wheel_check.py"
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


def attempt(*command, **environment):
    return subprocess.run(
        list(map(str, command)),
        capture_output=True,
        text=True,
        env=os.environ | environment,
        timeout=280,
    )


def run(*command, **environment):
    result = attempt(*command, **environment)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.mark.long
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
        files = (path for path in Path("source/pipeline").rglob("*") if path.is_file())
        assert {path.relative_to("source").as_posix() for path in files} <= {*wheel.namelist()}
    installed = {"PYTHONPATH": str(Path("site").resolve())}
    check = (sys.executable, "-c", f"{WHEEL_CHECK.read_text()}\ntest_the_kernel_is_compiled()")
    run(*check, PYTHONPATH=str(ROOT))
    job = wheel_job()["CIBW_TEST_COMMAND"].split()
    job = [sys.executable, "-m", *(word.replace("{project}", str(ROOT)) for word in job)]
    alone = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    told = attempt(*job, "-k", "compiled", **alone, **installed).stdout
    assert "is not compiled" in told and "1 failed" in told, told
    exec(DESCRIBE, {})
    assert json.loads(run(sys.executable, "-c", DESCRIBE, **installed).stdout) == json.loads(
        capsys.readouterr().out
    )
    short = abridged(ROOT / "configs/kids.yaml")
    slow = run(sys.executable, "-m", "pipeline", "book", short, "--out", "slow", **installed)
    assert slow.stderr.count("not compiled") == 1
    assert Path("slow/book.pdf").read_bytes() == pipeline.build_book(short).files[0].read_bytes()
    run(sys.executable, "-m", "pipeline", "init", "mine", "--from", "kids", **installed)
    assert pipeline.load_config("mine.yaml").sections
    write("small.yaml", "title: Small\nsize: 4\ncount: 1")
    both = "import pipeline as p; p.build_handoff('small.yaml'); p.build_site('small.yaml', jobs=1)"
    run(sys.executable, "-c", both, **installed)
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
    line = re.search(r"```cron\n(?:\S+ ){5}(.*)", (ROOT / "docs/run-a-daily.md").read_text())[1]
    Path("configs/daily.yaml").rename("my-paper.yaml")
    run("sh", "-c", line.replace("/path/to/puzzlepress", str(Path.cwd())), MAKEFLAGS="")
    assert len(list(Path("output/my-paper").glob("*/issue.json"))) == 1


@pytest.fixture
def repository(checkout):
    need("git")
    run(
        "sh",
        "-ec",
        "git init -q --bare remote.git; git clone -q remote.git clone; mv clone/.git .;"
        " git -c user.name=a -c user.email=a@example.org commit -q --allow-empty -m"
        " start; git push -q -u origin HEAD",
    )


def workflow(name):
    return yaml.safe_load((ROOT / f".github/workflows/{name}.yml").read_text())["jobs"]


def run_daily_job(config):
    """The steps after the install, up to the first that fails."""
    scripts = [step["run"] for step in workflow("daily")["issue"]["steps"] if "run" in step]
    for script in (each for each in scripts if "apt-get" not in each):
        result = attempt("bash", "-ec", script, DAILY_CONFIG=config, MAKEFLAGS="")
        if result.returncode:
            break
    return result


def pushed():
    log = run("git", "--git-dir", "remote.git", "log", "--all", "--format=%s", "--name-only")
    return [line for line in log.stdout.split("\n") if line]


def test_the_scheduled_workflow_commits_and_pushes_the_ledger(repository):
    # A second run on one day has nothing to commit, and is no failure.
    for config in ("daily.yaml", "configs/daily.yaml"):
        result = run_daily_job(config)
        assert result.returncode == 0, result.stdout + result.stderr
    assert pushed() == ["Record the daily issue", "configs/daily.ledger.jsonl", "start"]


def test_the_scheduled_workflow_fails_if_its_ledger_is_not_committed(repository):
    write(".gitignore", "*.jsonl")
    result = run_daily_job("daily.yaml")
    assert result.returncode == 1 and "::error::" in result.stdout and ".gitignore" in result.stdout
    assert pushed() == ["start"]


def wheel_job():
    (settings,) = (step["env"] for step in workflow("wheels")["wheels"]["steps"] if "env" in step)
    return settings


def test_the_wheel_job_runs_on_every_python():
    assert wheel_job()["CIBW_BUILD"].split() == [f"cp3{minor}-*" for minor in range(11, 15)]


# Stands for Debian's Python. Without the file `package`, its venv stops before it has pip.
PYTHON = f"""#!/bin/sh
case "$0 $*" in
  *"-m venv"*)
    case "$*" in *--clear*) rm -rf .venv ;; esac
    mkdir -p .venv/bin; cp "$0" .venv/bin/python
    test -e package && touch .venv/pip ;;
  .venv*"-m pip"*) test -e .venv/pip ;;
  .venv*) ;;
  *) exec "{sys.executable}" "$@" ;;
esac
"""


@pytest.mark.parametrize("left", ["nothing", "a python with no pip", "a link to no python"])
def test_make_names_the_venv_package_and_recovers_once_it_is_installed(checkout, left):
    python = write("python", PYTHON).resolve()
    python.chmod(0o755)
    shutil.rmtree(".venv")
    if left != "nothing":
        Path(".venv/bin").mkdir(parents=True)
    if left == "a python with no pip":
        shutil.copy(python, ".venv/bin/python")
    if left == "a link to no python":
        Path(".venv/bin/python").symlink_to("gone")
        write(".venv/installed", "")
    command = ("make", "install", f"PYTHON={python}")
    failed = attempt(*command, MAKEFLAGS="")
    assert failed.returncode and f"apt install python3.{sys.version_info[1]}-venv" in failed.stderr
    write("package", "")
    assert "Installing" in run(*command, MAKEFLAGS="").stderr
    assert "Installing" not in run(*command, MAKEFLAGS="").stderr
