"""Problems as the page shows them, each beside its setting, and notes."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pipeline.config.load import read_source
from pipeline.config.source import Source
from pipeline.errors import InputError, Keys, Problem, PuzzlepressError, SettingLine
from pipeline.puzzles.model import Record
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.inputs import files_named, leads_to


def problem_records(
    problems: PuzzlepressError | Iterable[Problem],
    studio: Studio,
    config: Path | None = None,
    source: Source | None = None,
) -> list[Record]:
    """`source` is the config as it was read; without it the file is read again."""
    setting: Keys = ()
    if isinstance(problems, PuzzlepressError):
        setting, problems = problems.setting or (), problems.problems
    if config and not source:
        with suppress(InputError):
            source = read_source(config)
    return [
        {
            "cause": studio.shortened(problem.cause),
            "mend": studio.shortened(problem.mend),
            "file": studio.name_of(problem.file) if problem.file else "",
            "line": int(problem.line),
            "keys": [*((_keys_of(problem, source) if source else ()) or setting)],
        }
        for problem in problems
    ]


def plain_notes(notes: Iterable[str], studio: Studio) -> list[str]:
    return list(dict.fromkeys(map(studio.shortened, notes)))


def _keys_of(problem: Problem, source: Source) -> Keys:
    """A fault in another file belongs to the setting that leads there."""
    config = Path(os.path.abspath(source.file))  # noqa: PTH100 (follows no link)
    file = Path(os.path.abspath(problem.file.partition(", sheet ")[0] or config))  # noqa: PTH100
    if file != config:
        named = files_named(source.data, config.parent)
        return next((keys for keys, path in named if leads_to(path, file)), ())
    if isinstance(problem.line, SettingLine):
        return problem.line.keys
    return _keys_on_line(source, problem.line)


def _keys_on_line(source: Source, line: int) -> Keys:
    """What holds all the settings on this line."""
    found = [keys for keys, at in source.lines.items() if at == line]
    ends = [keys for keys in found if not any(keys == each[:-1] for each in found if each)]
    shared: list[str | int] = []
    for step in zip(*ends, strict=False):
        if len({*step}) > 1:
            break
        shared.append(step[0])
    return tuple(shared)
