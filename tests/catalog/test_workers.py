import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest

import pipeline
from pipeline.catalog.workers import Workers
from tests.support import COMMAND, ENVIRONMENT, refusal

BANK = ["generate", "--level", "hard", "--count", "600", "--seed", "a", "--format", "jsonl"]
CLUSTER = """
import subprocess, sys
from distributed import LocalCluster
if __name__ == "__main__":
    local = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster:
        subprocess.run([*sys.argv[1:], "--scheduler", cluster.scheduler_address], check=True)
        assert cluster.scheduler.n_tasks > 1
"""


def output(command):
    return subprocess.run(
        command, capture_output=True, text=True, check=True, env=ENVIRONMENT, timeout=200
    ).stdout


def test_workers_never_change_a_result(cli):
    assert output([*COMMAND, *BANK, "--jobs", "3"]) == cli(*BANK, "--jobs", 1).out


def test_a_cluster_gives_the_same_output(cli):
    assert output([sys.executable, "-c", CLUSTER, *COMMAND, *BANK]) == cli(*BANK).out


def until(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(
    ("stop", "code", "words"),
    [
        (lambda run, workers: os.killpg(run.pid, signal.SIGINT), 130, ""),
        (lambda run, workers: workers[0].kill(), 1, "worker process died"),
        (lambda run, workers: run.kill(), -signal.SIGKILL, ""),
    ],
    ids=["ctrl-c", "dead worker", "dead parent"],
)
def test_a_stopped_run_leaves_no_strays(stop, code, words):
    command = [*COMMAND, "generate", "--level", "6", "--count", "1000000", "--jobs", "2"]
    options = {
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.PIPE,
        "text": True,
        "env": ENVIRONMENT,
    }
    with subprocess.Popen(
        command,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    ) as run:
        try:
            parent = psutil.Process(run.pid)
            until(lambda: sum(child.num_threads() > 1 for child in parent.children()) == 2)
            workers = parent.children()
            stop(run, workers)
            errors = run.communicate(timeout=60)[1]
        finally:
            run.kill()
    assert run.returncode == code and words in errors and "Traceback" not in errors
    until(lambda: all(map(is_gone, workers)))


def test_a_closed_pipe_ends_quietly():
    script = " ".join(
        [*COMMAND, "generate --level 1 --count 1000000 --seed a --format line | head -1"]
    )
    result = subprocess.run(
        script, shell=True, capture_output=True, text=True, env=ENVIRONMENT, timeout=60
    )
    assert (len(result.stdout), result.stderr) == (82, "")


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr("pipeline.catalog.workers.core_count", lambda: 128)
    assert Workers().jobs == 128
    monkeypatch.setattr(sys, "platform", "win32")
    assert [Workers(jobs).jobs for jobs in (None, 62, 61, 8)] == [61, 61, 61, 8]


FAILING = """
import errno, sys, pipeline.cli
def app(**_):
    sys.platform = {!r}
    raise OSError(errno.EINVAL, "Invalid argument", {!r})
pipeline.cli.app = app
pipeline.cli.main()
"""


@pytest.mark.parametrize(
    ("platform", "file", "code", "message"),
    [
        ("win32", None, 0, ""),
        ("win32", "a?.pdf", 2, "a?.pdf: Invalid argument.\n"),
        ("linux", None, 2, "The output: Invalid argument.\n"),
    ],
)
def test_a_closed_pipe_on_windows_ends_quietly(platform, file, code, message):
    command = [sys.executable, "-c", FAILING.format(platform, file)]
    result = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=60)
    assert (result.returncode, result.stderr) == (code, message)


def greedy(*_):
    return bytearray(sys.maxsize // 2)


@pytest.mark.parametrize("jobs", [1, 2], ids=["parent", "worker"])
def test_running_out_of_memory_is_put_in_words(cli, monkeypatch, jobs):
    monkeypatch.setattr("pipeline.catalog.workers.SOLO_SECONDS", -1)
    monkeypatch.setattr("pipeline.catalog.draw.make_batch", greedy)
    result = cli("generate", "--seed", "a", "--jobs", jobs)
    assert result.code == 1 and result.err.startswith("The machine ran out of memory")
    assert "out of memory" in refusal(list, pipeline.generate(jobs=jobs))
    assert "out of memory" in refusal(pipeline.build_book, {"count": 1}, jobs=jobs)


def test_with_no_memory_for_a_pool_the_work_is_done_alone(monkeypatch):
    monkeypatch.setattr("pipeline.catalog.workers.SOLO_SECONDS", -1)
    monkeypatch.setattr("pipeline.catalog.workers.POOL_BYTES", sys.maxsize // 2)
    with Workers(2) as workers:
        assert list(workers.each(lambda _: os.getpid(), range(3))) == [os.getpid()] * 3


def test_a_task_that_cannot_be_sent_fails_and_does_not_hang(monkeypatch):
    monkeypatch.setattr("pipeline.catalog.workers.SOLO_SECONDS", -1)
    with Workers(2) as workers, pytest.raises(TypeError, match="pickle"):
        list(workers.each(str, [threading.Lock()] * 9))
