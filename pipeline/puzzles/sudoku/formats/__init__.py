"""The readers and writers of each way to write a sudoku down."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from importlib import import_module

from pipeline.puzzles.family import Writer
from pipeline.puzzles.model import Puzzle


def _write(format: str, puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """Each format has a module of its name, which is imported only to use it."""
    write: Writer = import_module(f"{__package__}.{format}").write
    return write(puzzles)


WRITERS: Mapping[str, Writer] = {
    format: partial(_write, format) for format in ("sdm", "opensudoku", "ipuz")
}
