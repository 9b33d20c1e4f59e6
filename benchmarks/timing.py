"""Runs a command, and measures all of it: start-up and child processes included."""

import os
import shutil
import subprocess
import sys
import time
from typing import NamedTuple

PUZZLEPRESS = [sys.executable, "-m", "pipeline"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float  # of the largest process


def run(command, output=os.devnull):
    started = time.perf_counter()
    with open(output, "wb") as sink:  # noqa: PTH123
        process = subprocess.Popen(list(map(str, command)), stdout=sink, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Exit {process.returncode} from: {' '.join(map(str, command))}")
    return Cost(
        usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1024
    )


def median(costs):
    return Cost(*(sorted(values)[len(values) // 2] for values in zip(*costs, strict=True)))


def program(name, package):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    return path or sys.exit(f"This benchmark needs {name}, from Debian's package {package}.")
