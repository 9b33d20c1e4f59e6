"""Repeats within a series: among unpublished volumes, and in a merged or adopted ledger."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.config.load import load_config
from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError, quoted
from pipeline.formats import manifest
from pipeline.ledger.edition import other_editions
from pipeline.ledger.origins import Ledgers
from pipeline.ledger.repeats import Repeat, find_repeats, runs
from pipeline.ledger.store import ISSUE, PUZZLE, WITHDRAWN, Ledger
from pipeline.products.earlier_builds import (
    MAX_FOLDERS,
    UNREADABLE,
    asks_for_same,
    keys_in,
    manifest_head,
)
from pipeline.products.editions.ledger_lookup import series_of
from pipeline.products.messages import command, numbers_text
from pipeline.products.output import OUTPUT
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import PuzzleRequest


class Overlap(NamedTuple):
    """An unpublished volume with some of the same puzzles."""

    note: str
    may_be_handed_off: bool


def overlaps(
    config: Config, ledger: Ledger, listings: Sequence[Listing], target: Path
) -> Iterator[Overlap]:
    """The ledger keeps volumes apart only once they are published."""
    is_usual = target == OUTPUT / config.name / "handoff"
    for other in _unpublished_volumes(config, ledger):
        if found := _shared_with_package(other, listings, target):
            folder, numbers = found
            yield Overlap(
                f"Warning: The package in {folder}, of the same series, also has"
                f" {numbers_text(numbers)} of this one. Do not print both. Run"
                f" `{command('publish', other.path, '--from', folder)}`,"
                " then hand this volume off again.",
                True,
            )
        elif other.seed == config.seed and _requests(other) & _requests(config):
            yield Overlap(
                f"Warning: {other.path} is an unpublished volume of this series with the same"
                " seed, so it draws the same puzzles. Publish one before you hand off the other,"
                " or give each a seed of its own.",
                not is_usual,  # then its package could be anywhere
            )


def _unpublished_volumes(config: Config, ledger: Ledger) -> Iterator[Config]:
    named = {config.edition, *(line.edition for line in ledger.lines)}
    paths = config.folder.glob("*.[yY]*[lL]") if config.settings.series and config.path else ()
    for path in sorted(islice(paths, MAX_FOLDERS)):
        with suppress(PuzzlepressError):
            other = config if path == config.path else load_config(path)
            is_volume = other.sections and not (other.settings.pupils or other.reprint_of)
            if is_volume and other.series == config.series and other.edition not in named:
                yield other


def _requests(config: Config) -> set[PuzzleRequest]:
    return {each.supply for each in config.sections if isinstance(each.supply, PuzzleRequest)}


def _shared_with_package(
    other: Config, listings: Sequence[Listing], target: Path
) -> tuple[Path, list[int]] | None:
    beside = (path for path in islice(target.parent.glob("*"), MAX_FOLDERS) if path != target)
    for folder in (OUTPUT / other.name / "handoff", *beside):
        with suppress(*UNREADABLE):
            head = manifest_head(folder)
            if folder == target or head.get("edition") != other.edition:
                continue
            if not asks_for_same(other, head):
                continue
            built = manifest.read_manifest(folder)
            keys = keys_in(built["puzzles"] if "cover" in built else [])
            own = (each for each in listings if not each.date)  # an annual repeats on purpose
            if numbers := [each.number for each in own if repeat_key(each.puzzle.board) in keys]:
                return folder, numbers
    return None


def repeat_notes(config: Config, ledgers: Ledgers, *, every: bool = False) -> list[str]:
    """What cannot be mended is told only to the configs that it concerns, unless `every` is set."""
    notes = []
    for repeat in find_repeats(ledgers.ledger):
        noun = "issue" if repeat.type == ISSUE else "puzzle"
        place = "earlier in it" if repeat.of == repeat.edition else f"in {quoted(repeat.of)}"
        fact = (
            f"Warning: {ledgers.ledger.path} has repeats: {numbers_text(repeat.numbers, noun)} of"
            f" {quoted(repeat.edition)} can also be found {place}."
        )
        if repeat.type == PUZZLE:
            notes.append(f"{fact} {_mend(ledgers, repeat)}")
        elif every or config.edition in (repeat.edition, repeat.of):
            notes.append(f"{fact} Neither can be changed now; nothing new will repeat them.")
    return notes


def _mend(ledgers: Ledgers, repeat: Repeat) -> str:
    count = len(ledgers.ledger.of(repeat.edition, PUZZLE))
    is_copy = len(repeat.numbers) == count == len(ledgers.ledger.of(repeat.of, PUZZLE))
    reprint = (
        f"If it is the same book, set 'reprint_of: {repeat.of}' in its config, build it and"
        " publish it again. "
    )
    return reprint * is_copy + replace_advice(ledgers, repeat.edition, repeat.numbers)


def replace_advice(ledgers: Ledgers, edition: str, numbers: list[int]) -> str:
    """The edition's config may be elsewhere, or may since have become another edition."""
    origin = next((each for each in ledgers.own_origins() if each.edition == edition), None)
    series, wanted = series_of(ledgers.ledger.path), set(numbers)
    lines = (line for line in ledgers.ledger.of(edition, PUZZLE) if line.number in wanted)
    labels = [line.label for line in lines]
    words = runs(int(each) for each in labels if each.isdigit())
    words += (each for each in labels if not each.isdigit())
    with suppress(PuzzlepressError):
        if origin and (path := origin.config_file):
            config = load_config(path)
            if (config.edition, config.series) == (edition, series):
                return f"To swap them out, run: {command('replace', path, *words)}"
    return (
        f"To swap them out, put its config beside the ledger, with 'series: {series}' and"
        f" 'edition: {edition}', and run: {command('replace', 'CONFIG', *words)}"
    )


def withdrawn_notes(ledgers: Ledgers, edition: str) -> list[str]:
    """Editions of one book are replaced in one at a time, as their pages differ."""
    ledger, notes = ledgers.ledger, []
    for twin in other_editions(ledger, edition):
        withdrawn = {line.key for line in ledger.of(twin, WITHDRAWN)}
        if numbers := [each.number for each in ledger.of(edition, PUZZLE) if each.key in withdrawn]:
            notes.append(
                f"Warning: {quoted(edition)} still has {numbers_text(numbers)}, withdrawn from"
                f" {quoted(twin)}. {replace_advice(ledgers, edition, numbers)}"
            )
    return notes
