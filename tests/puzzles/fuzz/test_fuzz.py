"""Runs the fuzzers against a kernel that stops at the first index out of bounds."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import DATA, ENVIRONMENT, ROOT, absent, need

TRAILS = Path("pipeline/puzzles/maze/trails.py")
GUARD = 'raise ValueError("the route does not fit the maze")'


def python(*arguments):
    settings = {"PYTHONPATH": ".", "PUZZLEPRESS_CHECKED": "1", "CC": need("gcc")}
    return subprocess.run(
        [sys.executable, "-X", "faulthandler", *map(str, arguments)],
        capture_output=True,
        text=True,
        env=ENVIRONMENT | settings,
        timeout=900,
    )


def build():
    result = python("setup.py", "build_ext", "--inplace")
    built, wanted = (len(list(Path("pipeline").rglob(end))) for end in ("*.so", "*.pxd"))
    assert built == wanted, result.stdout + result.stderr


@pytest.mark.long
def test_nothing_crashes_the_kernel_and_a_lost_guard_would_show():
    """One test, so that parallel runs build the kernel once."""
    if sys.platform != "linux":
        absent("the checked kernel needs GCC on Linux")
    shutil.copytree(ROOT / "pipeline", "pipeline", ignore=shutil.ignore_patterns("*.so"))
    for file in (
        ROOT / "setup.py",
        ROOT / "tests/kinds.py",
        *Path(__file__).parent.glob("fuzz_*.py"),
    ):
        shutil.copy(file, ".")
    for types in Path("pipeline").rglob("*.pxd"):
        # GCC does not check an array that ends a struct, so end each class with something else.
        types.write_text(f"{types.read_text()}    cdef char last_field\n")
    build()
    for fuzzer in ("fuzz_kernel.py", "fuzz_api.py"):
        result = python(fuzzer, DATA)
        assert result.returncode == 0, f"{result.stdout[-2000:]}\n{result.stderr}"

    assert GUARD in TRAILS.read_text()
    TRAILS.write_text(TRAILS.read_text().replace(GUARD, "pass"))
    build()
    assert -python("fuzz_kernel.py").returncode in (signal.SIGILL, signal.SIGTRAP)
