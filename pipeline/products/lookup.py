"""Finds an ID in ledgers, manifests and daily issues."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pipeline.config.load import load_config
from pipeline.errors import CheckError, Problem, blaming, quoted, refuse
from pipeline.files import Folder, read_json
from pipeline.formats import manifest
from pipeline.ledger.store import SUFFIX, Ledger
from pipeline.products.ledger_lookup import open_ledger
from pipeline.products.output import OUTPUT
from pipeline.puzzles.ids import is_imported, parse_id, tidy_id
from pipeline.puzzles.making import prove, proved_again
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import DAMAGE, board_from, from_record, ladder_of

PLACE = ("edition", "number", "page", "solution_page", "date")


class Appearance(NamedTuple):
    puzzle: Puzzle
    description: str
    place: Record


def find_puzzle(puzzle_id: str, where: Folder) -> list[Appearance]:
    """Where an ID appeared, going by a config's ledger and builds, or by a folder's files."""
    wanted = tidy_id(puzzle_id) if is_imported(puzzle_id) else parse_id(puzzle_id)[1]
    path = Path(where)
    if path.name.endswith(SUFFIX) and path.is_file():
        found = list(_in_ledger(wanted, Ledger(path)))
    elif path.is_dir() or path.name == manifest.NAME:
        folder = path if path.is_dir() else path.parent
        ledgers = (Ledger(each) for each in sorted(folder.glob(f"*{SUFFIX}")))
        found = [each for ledger in ledgers for each in _in_ledger(wanted, ledger)]
        found += _in_folder(wanted, folder)
    else:
        config = load_config(path)
        found = list(_in_ledger(wanted, open_ledger(config))) or list(
            _in_folder(wanted, OUTPUT / config.name)
        )
    if not found:
        raise CheckError(
            Problem(
                f"{wanted} does not appear here.", "Check the ID, or look elsewhere.", str(path)
            )
        )
    return found


def lookup_notes(where: Folder) -> tuple[str, ...]:
    """Those of the config, if `where` is one."""
    path = Path(where)
    is_config = not (path.is_dir() or path.name.endswith(SUFFIX) or path.name == manifest.NAME)
    return load_config(path).notes if is_config else ()


def _in_ledger(wanted: str, ledger: Ledger) -> Iterator[Appearance]:
    for line in ledger.lines:
        if line.id == wanted:
            yield Appearance(ledger.puzzle(line), line.describe(), _place(line.record))


def _in_folder(wanted: str, folder: Path) -> Iterator[Appearance]:
    path = folder
    try:
        for path in (folder / manifest.NAME, folder / "handoff" / manifest.NAME):
            built = manifest.read_manifest(path.parent) if path.is_file() else {"puzzles": []}
            for record in built["puzzles"]:
                if record["id"] == wanted:
                    book = quoted(built["title"] or built["edition"])
                    description = (
                        f"puzzle {record['number']} of {book},"
                        f" on page {record['page']} of {path.with_name(built['pdf'])}"
                    )
                    with blaming(path):
                        yield Appearance(
                            proved_again(from_record(record)), description, _place(built | record)
                        )
        for path in sorted([*folder.glob("issue.json"), *folder.glob("[!.]*/issue.json")]):
            issue = read_json(path, manifest.MAX_MEGABYTES)
            if issue["puzzle"]["id"] == wanted:
                puzzle = prove(board_from(issue["puzzle"]), ladder_of(issue["puzzle"]))._replace(
                    id=wanted
                )
                yield Appearance(
                    puzzle, f"No. {issue['number']}, on {issue['date']}", _place(issue)
                )
    except DAMAGE:
        raise refuse("This file is damaged.", "Build it again.", path) from None


def _place(record: Record) -> Record:
    return {key: record[key] for key in PLACE if key in record}
