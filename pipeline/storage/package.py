"""Replaces files that belong together, so that a folder never has some old and some new.

Where it can, a stand-in folder with the new files takes the folder's name in one step. Otherwise
all the old files step aside before any new one comes in, under a journal: a failure undoes the
moves, and the run after a killed one finishes them.
"""

import json
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.storage.folders import holding, swap
from pipeline.storage.single import as_compared, followed, stage, unwritten

JOURNAL = ".journal.part"
UNCHANGED = "No file of this folder has been replaced."
UNFINISHED = "The folder is incomplete until then."


class Plan(NamedTuple):
    names: list[str]
    obsolete: list[str]


def write_package(
    folder: Path,
    files: Mapping[str, bytes],
    prepare: Callable[[], Iterable[str] | None] = lambda: None,
) -> None:
    """The last of the files is the first to go and the last to come, so it vouches for the rest.

    `prepare` runs once no other run can change the folder. It may refuse, or name old files
    that must go.
    """
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with holding(folder):
            _recover(folder)
            plan = Plan(list(files), _obsolete(folder, prepare() or (), files))
            try:
                for name, data in files.items():
                    path = folder / name
                    stage(path, _part(followed(path), "new"), data)
                path = folder
                if not _replace_at_once(folder.resolve(), plan):
                    _replace_in_turn(folder, plan)
            finally:
                if not (folder / JOURNAL).exists():
                    _tidy(folder, plan.names)
    except OSError as error:
        raise unwritten(error, path, _outcome(folder)) from None


def settle(folder: Path) -> None:
    """Finish what a killed run began, before the folder is taken as a witness."""
    if os.path.isfile(folder / JOURNAL):  # noqa: PTH113 (never raises)
        try:
            with holding(folder):
                _recover(folder)
        except OSError as error:
            raise unwritten(error, folder, UNFINISHED) from None


def _obsolete(folder: Path, old: Iterable[str], new: Collection[str]) -> list[str]:
    """On a drive that is blind to case, a new name may be an old file's, which must move once."""
    twins = {as_compared(name): folder / name for name in new}

    def is_replaced(name: str) -> bool:
        twin = twins.get(as_compared(name))
        return bool(twin and twin.exists() and twin.samefile(folder / name))

    names = {Path(name).name for name in old}.difference(new)
    return sorted(name for name in names if (folder / name).is_file() and not is_replaced(name))


def _outcome(folder: Path) -> str:
    return UNFINISHED if os.path.lexists(folder / JOURNAL) else UNCHANGED


def _part(path: Path, age: str) -> Path:
    return path.with_name(f".{path.name}.{age}.part")


def _stand_in(folder: Path) -> Path:
    return folder.parent / f".{folder.name}.stand-in.part"


def _replace_at_once(folder: Path, plan: Plan) -> bool:
    """Only for a folder with nothing else in it, which a kill could leave behind."""
    parts = {name: _part(folder / name, "new").name for name in plan.names}
    ours = {*plan.names, *plan.obsolete, *parts.values()}
    if os.name != "posix" or any(
        path.name not in ours or path.is_symlink() for path in folder.iterdir()
    ):
        return False
    other, replaced = _stand_in(folder), False
    with suppress(OSError):
        other.mkdir()
        shutil.copymode(folder, other)
        for name, part in parts.items():
            os.link(folder / part, other / name)
        with holding(other):
            swap(other, folder)
            replaced = True
            # The real folder is brought up to date and put back: a shell or a viewer may be in it.
            for name in (*plan.obsolete, *plan.names):
                (other / name).unlink(missing_ok=True)
            for name, part in parts.items():
                (other / part).rename(other / name)
            swap(other, folder)
            for path in other.iterdir():
                if path.name not in ours:  # it arrived in that instant
                    path.rename(folder / path.name)
    return replaced


def _replace_in_turn(folder: Path, plan: Plan) -> None:
    journal = folder / JOURNAL
    stage(journal, _part(journal, "new"), json.dumps(plan).encode())
    _part(journal, "new").replace(journal)
    _carry_out(folder, plan, undone=journal.unlink)


def _carry_out(folder: Path, plan: Plan, undone: Callable[[], None] = lambda: None) -> None:
    """Safe to repeat after a kill at any point, since a file that is still staged is still due."""
    targets = ((folder / name).resolve() for name in plan.names)
    due = [path for path in targets if _part(path, "new").exists()]
    leaving = [*reversed(due), *(folder / name for name in plan.obsolete)]
    moves = [(path, path, _part(path, "old")) for path in leaving if path.exists()]
    moves += [(path, _part(path, "new"), path) for path in due]
    path = folder
    try:
        for path, source, target in moves:  # noqa: B007 (named in the message)
            source.replace(target)
    except (OSError, KeyboardInterrupt) as error:
        with suppress(OSError):
            for each, source, target in reversed(moves):
                # An interrupt may come between a move and any note of it, so the disk is asked.
                has_come_in = source != each and not source.exists()
                if has_come_in or (source == each and target.exists() and not each.exists()):
                    target.replace(source)
            undone()
        if isinstance(error, OSError):
            raise unwritten(error, path, _outcome(folder)) from None
        raise
    (folder / JOURNAL).unlink()


def _recover(folder: Path) -> None:
    journal, names = folder / JOURNAL, []
    if journal.exists():
        try:
            lists = json.loads(journal.read_bytes())
            plan = Plan(*([Path(name).name for name in each] for each in lists))
        except (ValueError, TypeError):
            journal.unlink()
        else:
            _carry_out(folder, plan)
            names = plan.names
    _tidy(folder, names)


def _tidy(folder: Path, names: Iterable[str]) -> None:
    linked = [(folder / name).resolve() for name in names if (folder / name).is_symlink()]
    for age in ("new", "old"):
        for part in {*folder.glob(f".*.{age}.part"), *(_part(path, age) for path in linked)}:
            with suppress(OSError):
                part.unlink()
    shutil.rmtree(_stand_in(folder.resolve()), ignore_errors=True)
