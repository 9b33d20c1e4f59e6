"""Replaces files in many folders along with one other write, which decides for them all.

The new files are staged, the old ones step aside, and only then comes the deciding write. However
a run ends, the same `finish` either brings the new files in or puts the old ones back. Until then
files may be missing, but none is out of date.
"""

import json
import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.errors import refuse
from pipeline.storage.single import unwritten, write_files

UNCHANGED = "Nothing has been changed."
UNFINISHED = "Files are missing until then."


class Changeover:
    """Its user keeps other runs out. `is_decided` tells by a witness if the write was made."""

    def __init__(self, root: Path, name: str, is_decided: Callable[[Any], bool]) -> None:
        self.root, self.is_decided = root, is_decided
        self.work = root / f".{name}.changeover.part"
        self.new, self.old = self.work / "new", self.work / "old"
        self.journal, self.ready = self.work / "journal.json", self.work / "ready"

    def run(
        self,
        leaving: Sequence[Path],
        stage: Callable[[Path], Sequence[Path]],
        witness: object,
        decide: Callable[[], None],
    ) -> None:
        """`stage` fills a stand-in for the root. Paths are relative, each folder's voucher last."""
        self.finish()
        path = self.root
        try:
            arriving = stage(self.new)
            for path in (self.root / each for each in arriving):
                if path.is_dir() or path.parent.is_file():
                    raise refuse(f"A file cannot be written here. {UNCHANGED}", "Move it.", path)
            in_the_way = (each for each in arriving if os.path.lexists(self.root / each))
            leaving = list(dict.fromkeys([*leaving, *in_the_way]))
            plan = [[each.as_posix() for each in paths] for paths in (leaving, arriving)]
            write_files({self.journal: json.dumps([*plan, witness]).encode()})
            for each in reversed(leaving):
                _move(path := self.root / each, self.old / each)
            write_files({self.ready: b""})
            decide()
        except OSError as error:
            raise unwritten(error, path, UNCHANGED) from None
        finally:
            self.finish()

    def finish(self) -> None:
        """Safe to repeat after a kill at any point."""
        if not self.work.is_dir():
            return
        path = self.work
        try:
            if self.journal.exists():
                leaving, arriving, witness = self._plan()
                goes_on = self.ready.exists() and self.is_decided(witness)
                if not goes_on:
                    self.ready.unlink(missing_ok=True)
                source, names = (self.new, arriving) if goes_on else (self.old, leaving)
                for name in names:
                    if os.path.lexists(source / name):
                        _move(source / name, path := self.root / name)
                for folder in {(self.root / name).parent for name in leaving}:
                    with suppress(OSError):  # one that holds anything stays
                        folder.rmdir()
                self.journal.unlink()
        except OSError as error:
            raise unwritten(error, path, UNFINISHED) from None
        shutil.rmtree(self.work, ignore_errors=True)

    def _plan(self) -> tuple[list[Path], list[Path], Any]:
        with suppress(ValueError, TypeError):
            *lists, witness = json.loads(self.journal.read_bytes())
            leaving, arriving = ([Path(name) for name in names] for names in lists)
            if not any(each.anchor or os.pardir in each.parts for each in (*leaving, *arriving)):
                return leaving, arriving, witness
        mend = "Delete this folder, then make again whatever is missing."
        raise refuse("An interrupted run left this, and it is damaged.", mend, self.work)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
