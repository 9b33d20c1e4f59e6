"""Brings into a ledger what was published without it."""

import os
from pathlib import Path

from pipeline.catalog.imports import import_puzzles
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.config.sections import Import
from pipeline.errors import InputError, quoted, refuse
from pipeline.formats import manifest
from pipeline.ledger.store import OUTSIDE, SUFFIX, WITHDRAWN, Ledger, Line, make_line
from pipeline.names import folded
from pipeline.products.dailies.folders import issue_files
from pipeline.products.dailies.recovery import recovered_lines
from pipeline.products.earlier_builds import asks_for_same
from pipeline.products.editions.builds import edition_line, manifest_lines, reading_manifest
from pipeline.products.editions.change import Change
from pipeline.products.editions.ledger_lookup import changing, open_feed
from pipeline.products.editions.series import repeat_notes
from pipeline.puzzles.ids import is_imported
from pipeline.puzzles.making import puzzle_like
from pipeline.puzzles.records import board_from
from pipeline.puzzles.registry import find_family, find_variant
from pipeline.storage import settle


def adopt(
    config: ConfigLike,
    file: str | os.PathLike[str],
    *,
    name: str | None = None,
    puzzle: str | None = None,
    variant: str | None = None,
    gap: int | None = None,
    jobs: int | None = None,
) -> Change:
    """Add a book made elsewhere, another ledger, or the config's own output folder, to a ledger."""
    config, path = load_config(config), Path(file)
    with changing(config, moving=True) as ledgers, Workers(jobs) as workers:
        ledger = ledgers.ledger
        if path.is_dir():
            lines = (_from_issues if config.week else _from_build)(config, ledger, path)
        elif path.name.endswith(SUFFIX) and path.is_file():
            lines = _from_ledger(ledger, Ledger(path))
        else:
            family = find_family(puzzle)
            source = Import(
                path, family.name, {"variant": find_variant(family, variant), "gap": gap}
            )
            puzzles = enumerate(import_puzzles(source, None, ledger.taken(), workers), 1)
            edition = folded(name or path.name)
            if edition == config.edition or ledger.of(edition):
                raise _in_use(edition, ledger)
            lines = [make_line(OUTSIDE, edition, each, number=number) for number, each in puzzles]
        ledger.save(lines)
    ids = [line.id for line in lines if line.id]
    summary = (
        f"{quoted(config.edition)} has the puzzles of {path} ({len(ids)}) in its ledger again."
        if path.is_dir()
        else f"The series will not use the puzzles of {path} ({len(ids)}) again."
    )
    notes = [*config.notes, *repeat_notes(config, ledgers, every=True)]
    return Change(ledger.path, summary, ids, notes)


def _in_use(edition: str, ledger: Ledger) -> InputError:
    return refuse(
        f"The name {quoted(edition)} is already in use.",
        "It may be here already. A puzzle file can take another with --name.",
        ledger.path,
    )


def _from_ledger(ledger: Ledger, other: Ledger) -> list[Line]:
    """An edition that both have is passed over if the other's copy adds nothing to it."""
    ours = {(line.place, line.key) for line in ledger.lines}
    used = {line.edition for line in ledger.lines}
    new = [each for each in other.lines if (each.place, each.key) not in ours]
    if clashes := used & {line.edition for line in new or other.lines}:
        raise _in_use(min(clashes), ledger)
    return new


def _from_issues(config: Config, ledger: Ledger, folder: Path) -> list[Line]:
    lines = recovered_lines(config, open_feed(config, ledger), folder)
    if not lines and issue_files(folder):
        raise refuse("The ledger already has every issue here.", "Nothing needs doing.", folder)
    if not lines:
        raise refuse("There are no issues here.", "Name the folder that daily wrote.", folder)
    return lines


def _from_build(config: Config, ledger: Ledger, folder: Path) -> list[Line]:
    if ledger.of(config.edition):
        cause = f"{quoted(config.edition)} is in the ledger already."
        raise refuse(cause, "Build it to get its puzzles.", ledger.path)
    if config.settings.pupils:
        from pipeline.products.classes.publishing import pack_lines

        return pack_lines(config, ledger, folder)
    settle(folder)
    built = manifest.read_manifest(folder)
    if not asks_for_same(config, built):
        raise refuse(
            "This build was made from other settings.",
            "Put the config back as it was then, and run this again.",
            folder,
        )
    with reading_manifest(folder, "Restore it from a good copy."):
        boards = {record["number"]: board_from(record) for record in built["puzzles"]}
        withdrawn = [
            make_line(WITHDRAWN, config.edition, puzzle_like(old, boards.get(at)), number=at)
            for old, at in built.get("withdrawn", {}).items()
            if not is_imported(old)
        ]
        return [edition_line(config), *manifest_lines(config, built), *withdrawn]
