"""Sections whose puzzles the ledger supplies: published editions, and annuals of dailies."""

import json
from collections.abc import Iterator

from pipeline.catalog.imports import read_entries
from pipeline.config.plan import Config
from pipeline.config.sections import Annual, Section
from pipeline.errors import InputError, Keys, quoted
from pipeline.ledger.edition import edition_puzzles
from pipeline.ledger.store import EDITION, PUZZLE, WITHDRAWN, Ledger
from pipeline.puzzles.ids import imported_id
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Record
from pipeline.puzzles.registry import OPTIONS
from pipeline.puzzles.stream import key_of

OF_ANNUALS = ("name", "keep_numbers")
NEW_EDITION = "Undo the change, or set a new 'edition' and 'seed' to make a different book."
NO_REPRINT = "Undo the change, or remove 'reprint_of' and set a new 'edition' and 'seed'."


def signature(section: Section) -> Record:
    """What decides a section's puzzles. Titles, layout and order are free to change."""
    supply = section.supply
    if isinstance(supply, PuzzleRequest):
        kind, level, symmetry, _ = supply.recipe
        materials = supply.materials and f"{key_of(json.dumps(supply.materials)):016x}"
        minutes = supply.minutes and list(supply.minutes)
        return {
            "puzzle": kind.family,
            "size": kind.size,
            "variant": kind.variant,
            "level": kind.levels[level],
            "symmetry": symmetry,
            "requires": supply.requires,
            "minutes": minutes,
            "count": section.count,
            **dict(supply.options),
            **({"taught": " ".join(supply.taught)} if supply.taught else {}),
            **({"materials": materials} if materials else {}),
        }
    if isinstance(supply, Annual):
        choices = {key: value for key in OF_ANNUALS if (value := getattr(supply, key))}
        return {"dailies": f"{supply.first} to {supply.through}", "count": section.count, **choices}
    record: Record = {"from": "a file", "count": section.count}
    if supply.path.exists():  # a reprint does not need the file
        ids = sorted(imported_id(entry.board) for entry in read_entries(supply, section.count))
        record["contents"] = f"{key_of(' '.join(ids)):016x}"
    return record


def source_edition(config: Config, ledger: Ledger) -> str:
    """A reprint follows its original until it is published itself."""
    is_following = config.reprint_of and not ledger.of(config.edition)
    return config.reprint_of if is_following else config.edition


def published(config: Config, ledger: Ledger) -> list[list[Puzzle]] | None:
    """The puzzles by section, if the ledger has them and the config still agrees with it."""
    name = source_edition(config, ledger)
    lines = ledger.of(name)
    if not lines or config.settings.pupils:  # a pack's sheets are looked up by their owners
        return None
    if lines[0].type != EDITION or "class" in lines[0].record:
        cause = f"The ledger uses the name {quoted(name)} for something other than a book."
        raise config.refuse(("edition",), cause, "Set another 'edition'.")
    if config.reprint_of not in ("", name, lines[0].record.get("reprint_of")):
        _check_is_same_book(config, ledger)
    check_unchanged(config, lines[0].record)
    return edition_puzzles(ledger, name)


def _check_is_same_book(config: Config, ledger: Ledger) -> None:
    """An edition can be declared a reprint after it was published, but only if it is one."""
    ours, theirs = (
        {(line.number, line.key) for line in ledger.of(name, PUZZLE, WITHDRAWN)}
        for name in (config.edition, config.reprint_of)
    )
    if ours.isdisjoint(theirs):
        raise config.refuse(
            ("reprint_of",),
            f"{quoted(config.edition)} is already published, with other puzzles than"
            f" {quoted(config.reprint_of)}.",
            "Set a new 'edition' for the reprint, or remove 'reprint_of'.",
        )


def check_unchanged(config: Config, edition: Record) -> None:
    name, mend = quoted(edition["edition"]), NO_REPRINT if config.reprint_of else NEW_EDITION
    if problems := [
        config.source.problem(keys, f"The edition {name} was published with {what}.", mend)
        for keys, what in _differences(config, edition)
    ]:
        raise InputError(*problems)


def _differences(config: Config, edition: Record) -> Iterator[tuple[Keys, str]]:
    """Each setting that differs, and what the edition had."""
    was = edition["sections"]
    if edition["seed"] != config.seed and config.settings.seed:
        yield ("seed",), f"the seed {quoted(edition['seed'])}"
    if len(was) != len(config.sections):
        yield ("sections",), f"{len(was)} sections, not {len(config.sections)}"
        return
    for section, old in zip(config.sections, was, strict=True):
        unset = dict.fromkeys(old.keys() & {*OPTIONS, *OF_ANNUALS})
        for key, value in (unset | signature(section)).items():
            if value == (before := old.get(key)):
                continue
            if key == "contents":
                yield (*section.keys, "from"), "other puzzles in this file"
            elif key == "materials":
                yield section.keys, "other lists, titles or messages here"
            else:
                yield (
                    (*section.keys, key),
                    f"{key} {before or 'unset'} here, not {value or 'unset'}",
                )
