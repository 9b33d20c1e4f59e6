"""Finds an ID, a number or a date in ledgers, manifests and daily issues."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.book.model import split_label
from pipeline.config.load import load_config
from pipeline.errors import CheckError, InputError, Problem, blaming, quoted, refuse
from pipeline.files import Folder, read_json
from pipeline.formats import manifest
from pipeline.formats.issue import NAME as ISSUE_FILE
from pipeline.formats.issue import read_issue_record
from pipeline.ledger.store import ISSUE, PUZZLE, SUFFIX, Ledger, Line
from pipeline.names import folded
from pipeline.products.dailies.lookup import When, issue_lines, no_such_name, read_when
from pipeline.products.editions.ledger_lookup import open_feed, open_ledger
from pipeline.products.output import OUTPUT
from pipeline.puzzles.ids import is_imported, parse_id, tidy_id
from pipeline.puzzles.making import prove, proved_again
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import DAMAGE, board_from, from_record, ladder_of
from pipeline.symbols import found_in

PLACE = ("edition", "number", "issue", "page", "solution_page", "date", "name", "week")

Test = Callable[[Record, str], bool]  # of a puzzle's record, and its letter within a daily issue


class Appearance(NamedTuple):
    puzzle: Puzzle
    description: str
    place: Record
    symbols: str = "digits"


def is_id(text: When) -> bool:
    """Or else it is meant as a number or a date. 4-2-2027 could be either, and is an ID."""
    if not isinstance(text, str):
        return False
    with suppress(InputError):
        return is_imported(text) or bool(parse_id(text))
    with suppress(InputError):
        return not read_when(text)
    return not re.search(r"(?<!\w)\d{4}(?!\w)", text)


def find_puzzle(puzzle_id: When, where: Folder, *, name: str | None = None) -> list[Appearance]:
    """Where an ID appeared, going by a config's ledger and builds, or by a folder's files.

    Given a number or a date, the puzzles that were printed under it; `name` picks one of a day's.
    """
    path = Path(where)
    if isinstance(puzzle_id, str) and is_id(puzzle_id):
        wanted = tidy_id(puzzle_id) if is_imported(puzzle_id) else parse_id(puzzle_id)[1]
        found = _search(path, lambda x, _: x["id"] == wanted, lambda line, *_: line.id == wanted)
        if not found:
            mend = "Check the ID, or look elsewhere."
            raise CheckError(Problem(f"{wanted} does not appear here.", mend, str(path)))
        return found
    found = _printed_under(puzzle_id, path)
    chosen = [each for each in found if not name or each.place.get("name") == folded(name)]
    if not chosen:
        raise no_such_name(name or "", [each.place.get("name", "") for each in found])
    return chosen


def _printed_under(when: When, path: Path) -> list[Appearance]:
    wanted = str(read_when(when))

    def fits(record: Record, letter: str) -> bool:
        label = f"{record.get('issue', record['number'])}{letter}"
        return wanted in (record.get("date"), label, str(split_label(label)[0]))

    def picks(line: Line, letter: str, edition: str) -> bool:
        is_printed = line.type in (ISSUE, PUZZLE) and edition in ("", line.edition)
        return is_printed and fits(line.record, letter)

    if found := _search(path, fits, picks):
        return found
    if _is_config(path) and (config := load_config(path)).week:
        issue_lines(open_feed(config, open_ledger(config)), when)  # it says what there is
    cause = f"No puzzle here has the number or the date {wanted}."
    raise CheckError(Problem(cause, "Check it, or look elsewhere.", str(path)))


def _search(path: Path, fits: Test, picks: Callable[[Line, str, str], bool]) -> list[Appearance]:
    """`picks` is given a ledger's line, its letter, and the config's edition if there is one."""

    def in_ledger(ledger: Ledger, edition: str = "") -> list[Appearance]:
        lines = (line for line, letter in _lettered(ledger) if picks(line, letter, edition))
        return [_appearance(ledger, line) for line in lines]

    if _is_config(path):
        config = load_config(path)
        built = _in_folder(fits, OUTPUT / config.name)
        return in_ledger(open_ledger(config), config.edition) or list(built)
    if path.name.endswith(SUFFIX) and path.is_file():
        return in_ledger(Ledger(path))
    folder = path if path.is_dir() else path.parent
    ledgers = (Ledger(each) for each in sorted(folder.glob(f"*{SUFFIX}")))
    return [*chain.from_iterable(map(in_ledger, ledgers)), *_in_folder(fits, folder)]


def _lettered(ledger: Ledger) -> Iterator[tuple[Line, str]]:
    """An issue's puzzles are a, b and so on, as in an annual."""
    letters: dict[tuple[str, int], Iterator[str]] = defaultdict(lambda: iter(ascii_lowercase))
    for line in ledger.lines:
        yield line, next(letters[line.edition, line.number], "") if line.type == ISSUE else ""


def _is_config(path: Path) -> bool:
    is_ledger = path.name.endswith(SUFFIX) and path.is_file()
    return not (path.is_dir() or is_ledger or path.name == manifest.NAME)


def lookup_notes(where: Folder) -> tuple[str, ...]:
    """Those of the config, if `where` is one."""
    return load_config(where).notes if _is_config(Path(where)) else ()


def _appearance(ledger: Ledger, line: Line) -> Appearance:
    symbols = found_in(ledger.path.parent, line.record.get("symbols", "digits"))
    return Appearance(ledger.puzzle(line), line.describe(), _place(line.record), symbols)


def _in_folder(fits: Test, folder: Path) -> Iterator[Appearance]:
    builds = (folder, folder / "handoff", *manifest.week_folders(folder))
    manifests = [path for each in builds if (path := each / manifest.NAME).is_file()]
    issues = sorted([*folder.glob(ISSUE_FILE), *folder.glob(f"[!.]*/{ISSUE_FILE}")])
    for path in (*manifests, *issues):
        try:
            yield from (_in_issue if path.name == ISSUE_FILE else _in_manifest)(fits, path)
        except DAMAGE:
            raise refuse("This file is damaged.", "Build it again.", path) from None


def _in_manifest(fits: Test, path: Path) -> Iterator[Appearance]:
    built = manifest.read_manifest(path.parent)
    for record in (each for each in built["puzzles"] if fits(each, "")):
        book = quoted(built["title"] or built["edition"])
        description = (
            f"puzzle {record.get('issue', record['number'])} of {book},"
            f" on page {record['page']} of {path.with_name(built['pdf'])}"
        )
        with blaming(path):
            puzzle = proved_again(from_record(record))
        yield Appearance(puzzle, description, _place(built | record))


def _in_issue(fits: Test, path: Path) -> Iterator[Appearance]:
    with blaming(path):
        issue, _ = read_issue_record(read_json(path, manifest.MAX_MEGABYTES))
    for (name, own), letter in zip(issue.puzzles.items(), ascii_lowercase, strict=False):
        record = own | {"number": issue.number, "date": str(issue.date), "name": name}
        if fits(record, letter):
            puzzle = prove(board_from(own), ladder_of(own))._replace(id=own["id"])
            number = f"No. {issue.number}" + f" ({name})" * bool(name)
            yield Appearance(puzzle, f"{number}, on {issue.date}", _place(record))


def _place(record: Record) -> Record:
    return {key: record[key] for key in PLACE if record.get(key, "") != ""}
