"""A folder is replaced whole or not at all, through kills, faults and other writers."""

import itertools
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from pipeline.errors import InputError
from pipeline.storage import package, settle, write_package

OLD = {"interior.pdf": b"old", "cover.pdf": b"old", "booklet.pdf": b"old", "manifest.json": b"old"}
NEW = {"interior.pdf": b"new", "cover.pdf": b"new", "extra.zip": b"new", "manifest.json": b"new"}
PACKAGE = Path("package")
MINE = {"notes.txt": b"mine"}  # with a stranger in the folder, files are moved one by one


def contents(folder=PACKAGE):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def lay(files):
    shutil.rmtree(PACKAGE, ignore_errors=True)
    PACKAGE.mkdir()
    for name, data in files.items():
        (PACKAGE / name).write_bytes(data)


def renew():
    write_package(PACKAGE, NEW, lambda: OLD)


def fail_at(point, failure, patch):
    """Fail once, at the given step that changes the disk."""
    steps = itertools.count()

    def failing(real):
        return lambda *args, **more: failure() if next(steps) == point else real(*args, **more)

    for name in ("fsync", "replace", "rename", "link", "unlink", "mkdir", "rmdir"):
        patch(os, name, failing(getattr(os, name)))
    patch(package, "swap", failing(package.swap))


def can_swap():
    Path("a").mkdir(), Path("b").mkdir()
    with suppress(OSError):
        package.swap(Path("a"), Path("b"))
        return True
    return False


@pytest.mark.parametrize("mine", [{}, MINE])
def test_a_kill_at_any_step_never_mixes_old_and_new(mine):
    at_once = can_swap() and not mine
    for point in range(60):
        lay(OLD | mine)
        if os.fork() == 0:
            try:
                fail_at(point, lambda: os._exit(9), setattr)
                renew()
            finally:
                os._exit(0)
        if os.wait()[1] == 0:
            break
        left = contents()
        assert left.items() <= (OLD | mine).items() or left.items() <= (NEW | mine).items()
        if at_once or "manifest.json" in left:
            assert left in (OLD | mine, NEW | mine)
        settle(PACKAGE)
        assert contents() in (OLD | mine, NEW | mine)
        renew()
        assert contents() == NEW | mine and not list(Path().rglob("*.part"))
    assert 10 < point < 59 and contents() == NEW | mine


@pytest.mark.parametrize("mine", [{}, MINE])
@pytest.mark.parametrize("error", [PermissionError(13, "Denied"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_old_or_new(mine, error, monkeypatch):
    def failure():
        raise error

    outcomes = set()
    for point in range(30):
        lay(OLD | mine)
        with monkeypatch.context() as patched, suppress(InputError, KeyboardInterrupt):
            fail_at(point, failure, patched.setattr)
            renew()
        assert contents() in (OLD | mine, NEW | mine)
        outcomes.add(contents()["cover.pdf"])
    assert outcomes == {b"old", b"new"}


def test_the_folder_its_links_and_its_modes_survive():
    lay(OLD)
    (PACKAGE / "cover.pdf").chmod(0o600)
    before = PACKAGE.stat()
    renew()
    assert os.path.samestat(before, PACKAGE.stat())
    assert (PACKAGE / "cover.pdf").stat().st_mode & 0o777 == 0o600
    (PACKAGE / "cover.pdf").rename("far.pdf")
    (PACKAGE / "cover.pdf").symlink_to("../far.pdf")
    write_package(PACKAGE, OLD)
    assert Path("far.pdf").read_bytes() == b"old" and not list(Path().rglob("*.part"))


def test_a_name_may_change_only_its_capitals():
    """The link stands for a drive that is blind to case, as on Windows and macOS."""
    lay({"club.pdf": b"old"} | MINE)
    if not (PACKAGE / "Club.pdf").exists():
        (PACKAGE / "Club.pdf").symlink_to("club.pdf")
    write_package(PACKAGE, {"Club.pdf": b"new"}, lambda: ["club.pdf"])
    assert (PACKAGE / "Club.pdf").read_bytes() == b"new"


def test_writers_at_once_leave_one_package():
    versions = [dict.fromkeys(NEW, bytes([number])) for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write_package(PACKAGE, files), versions))
    assert contents() in versions and not list(Path().rglob("*.part"))
