"""Takes a section's lists and texts, from the config or from files, to its family's supplier."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.config.source import Source
from pipeline.errors import InputError, Keys, Problem
from pipeline.files import from_folder
from pipeline.puzzles.family.supplier import Demand, Form, Stock, Supplier, TitledList, Typed
from pipeline.puzzles.registry import OPTIONS

FILE_NAME = r"[^\n]*\w\.[A-Za-z]{2,7}"
SEPARATOR = "[,;\n、，]"  # noqa: RUF001

Written = str | tuple[str, ...]
Places = Mapping[str, tuple[Written, Keys]]  # each option's value, and where it is set


class Materials:
    """Sections that name the same lists take them in turn."""

    def __init__(self, source: Source, folder: Path, language: str) -> None:
        self.source, self.folder, self.language = source, folder, language
        self._files: dict[str, tuple[TitledList, ...]] = {}
        self._used: Counter[object] = Counter()
        self._lists: dict[object, tuple[int, Keys]] = {}
        self._notes: list[Problem] = []

    def stock(
        self, supplier: Supplier, demand: Demand, options: Places, keys: Keys, main: str
    ) -> tuple[Stock, int | None]:
        """Also the count, which by default is that of the lists. `main` is the lists' option."""
        written, where = options.get(main, ("", keys))
        name = (demand.recipe.kind.family, written)
        try:
            given = {option: self._read(option, *each) for option, each in options.items()}
            demand = demand._replace(given=given, first=self._used[name], language=self.language)
            stock = supplier.stock(demand)
        except InputError as error:
            raise InputError(*(self._placed(each, where) for each in error.problems)) from None
        count = demand.wanted or (len(stock.materials) if stock.lists else None)
        self._notes += (self._placed(each, where) for each in stock.notes)
        if not demand.is_endless:
            self._used[name] += count or 1
            self._lists[name] = stock.lists, where
        return stock, count

    def notes(self) -> Iterator[Problem]:
        yield from self._notes
        for name, (lists, where) in self._lists.items():
            if (used := self._used[name]) < lists:
                cause = f"Only the first {used:,} of these {lists:,} lists are used."
                yield self.source.problem(where, cause, "Remove 'count' to use them all.")

    def _placed(self, problem: Problem, keys: Keys) -> Problem:
        if problem.line:
            return problem
        cause = f"{problem.file}: {problem.cause}" if problem.file else problem.cause
        is_own = problem.file == self.source.file
        return self.source.problem(keys, problem.cause if is_own else cause, problem.mend)

    def _read(self, option: str, written: Written, keys: Keys) -> tuple[TitledList, ...]:
        def typed(text: str, *index: int) -> Typed:
            return Typed(" ".join(text.split()), *self.source.problem((*keys, *index), "")[2:])

        if isinstance(written, tuple):
            entries = tuple(typed(text, at) for at, text in enumerate(written))
        elif OPTIONS[option].form is Form.TEXT:
            entries = (typed(written),)
        elif re.fullmatch(FILE_NAME, written):
            return self._file(written)
        else:
            entries = tuple(typed(text) for text in re.split(SEPARATOR, written) if text.strip())
            if not entries:
                raise InputError(
                    typed(written).problem("This list is empty.", "Fill it in or remove it.")
                )
        return (TitledList(typed(""), entries, isinstance(written, str) and len(entries) == 1),)

    def _file(self, name: str) -> tuple[TitledList, ...]:
        from pipeline.formats.word_lists import read_lists

        if name not in self._files:
            path = from_folder(self.folder, name.replace("\\", "/"))
            self._files[name], notes = read_lists(path, self.language)
            self._notes += notes
        return self._files[name]
