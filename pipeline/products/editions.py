"""Changes to the ledger that books make: publish, replace and adopt."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.catalog.draw import draw
from pipeline.catalog.imports import import_puzzles
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.config.sections import Annual, Import
from pipeline.errors import CheckError, Problem, blaming, quoted, refuse
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.ledger.origins import Origin
from pipeline.ledger.store import (
    EDITION,
    OUTSIDE,
    PUZZLE,
    SUFFIX,
    WITHDRAWN,
    Ledger,
    Line,
    make_line,
)
from pipeline.names import folded
from pipeline.products.design import printer_for, style_for
from pipeline.products.draft import paginate_book
from pipeline.products.ledger_lookup import changing, is_anothers
from pipeline.products.manifest import config_digest
from pipeline.products.output import OUTPUT
from pipeline.products.published import published, signature
from pipeline.products.seeds import seed_notes
from pipeline.products.selection import Selection, select
from pipeline.puzzles.making import proved_again
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe, Record
from pipeline.puzzles.records import DAMAGE, from_record
from pipeline.puzzles.registry import find_family, find_variant, kind_of

MAX_CANDIDATES = 60
PLACE = ("number", "section", "page", "solution_page", "symbols", "date")


@dataclass
class Change:
    """What was done to a ledger."""

    ledger: Path
    summary: str
    ids: list[str]
    notes: list[str] = field(default_factory=list)


def publish_edition(config: ConfigLike, built: Folder | None = None) -> Change:
    """Freeze the very puzzles of a build: by default the last handoff, else the last book."""
    config = load_config(config)
    if config.settings.pupils or not config.sections:
        raise config.refuse(
            (), "Only a book can be published.", "A daily enters the ledger by itself."
        )
    folder = Path(built) if built is not None else OUTPUT / config.name / "handoff"
    if built is None and not (folder / manifest.NAME).exists():
        folder = folder.parent
    lines = _built_lines(config, folder)
    with changing(config) as ledger:
        if published(config, ledger):
            _record_reprint(config, ledger, lines, folder)
            outcome = "was already published; its pages are now those"
        else:
            _check_no_repeats(config, ledger, lines, folder)
            sections = [signature(section) for section in config.sections]
            ledger.save([_edition_line(config, config.seed, sections), *lines])
            outcome = f"is frozen with the {len(lines)} puzzles"
    summary = f"The edition {quoted(config.edition)} {outcome} of {folder}."
    return Change(ledger.path, summary, [line.id for line in lines], seed_notes(config))


def _edition_line(config: Config, seed: str, sections: list[Record]) -> Line:
    title = config.settings.title
    return make_line(
        EDITION, config.edition, config=config.name, title=title, seed=seed, sections=sections
    )


def _record_reprint(config: Config, ledger: Ledger, lines: list[Line], folder: Path) -> None:
    """A reprint may have moved the pages, but keeps what decided the puzzles."""
    head, *old = ledger.of(config.edition, EDITION, PUZZLE)
    if [line.id for line in lines] != [line.id for line in old]:
        raise _stale(folder, "its puzzles are not those of the published edition")
    terms = head.record
    if is_anothers(Origin(ledger.path, *(terms[key] for key in Origin._fields[1:])), config):
        cause = (
            f"The edition {quoted(config.edition)} belongs to the config {quoted(terms['config'])}."
        )
        raise config.refuse(("edition",), cause, "Set another 'edition', and build it again.")
    new_head = _edition_line(config, terms["seed"], terms["sections"])
    swaps = dict(zip([head, *old], [new_head, *lines], strict=True))
    ledger.lines = [swaps.get(line, line) for line in ledger.lines]
    ledger.save()


def _built_lines(config: Config, folder: Path) -> list[Line]:
    built = manifest.read_manifest(folder)
    with blaming(folder / manifest.NAME):
        try:
            if (built["edition"], built["config_digest"]) != (
                config.edition,
                config_digest(config),
            ):
                raise _stale(folder, "it was not made from the config alone, as that is now")
            if not manifest.is_as_built(folder, built):
                raise _stale(folder, "its PDF is not the one that its manifest describes")
            return [
                _puzzle_line(config, proved_again(from_record(record)), record)
                for record in built["puzzles"]
            ]
        except DAMAGE:
            raise refuse("This manifest is damaged.", "Build the book again.") from None


def _puzzle_line(config: Config, puzzle: Puzzle, place: Record) -> Line:
    return make_line(
        PUZZLE, config.edition, puzzle, **{key: place[key] for key in PLACE if key in place}
    )


def _stale(folder: Path, why: str) -> CheckError:
    return CheckError(
        Problem(
            f"This build is stale: {why}.",
            f"Run {'handoff' if folder.name == 'handoff' else 'book'} again,"
            " or name another build with --from.",
            str(folder),
        )
    )


def _check_no_repeats(config: Config, ledger: Ledger, lines: list[Line], folder: Path) -> None:
    """An annual reprints dailies on purpose."""
    known = ledger.taken().keys
    repeats = [
        Problem(
            f"Puzzle {line.number} repeats {ledger.describe(line.key)},"
            " published since this build.",
            "Build it again.",
            str(folder),
        )
        for line in lines
        if line.key in known
        and not isinstance(config.sections[line.record["section"]].supply, Annual)
    ]
    if repeats:
        raise CheckError(*repeats)


def replace_puzzle(config: ConfigLike, number: int, *, jobs: int | None = None) -> Change:
    """Swap one published puzzle for another of its kind and level. No other moves."""
    config = load_config(config)
    with changing(config) as ledger, Workers(jobs) as workers:
        lines = ledger.of(config.edition, PUZZLE)
        if not lines:
            raise config.refuse(
                (),
                f"{quoted(config.edition)} is not a published book.",
                "A daily issue stays as it ran."
                if config.week
                else "In a draft, change the seed instead.",
            )
        if not 1 <= number <= len(lines):
            raise refuse(f"The edition has no puzzle {number}.", f"Use 1 to {len(lines)}.")
        old = lines[number - 1]
        new = _replacement(config, ledger, old, workers)
        place = {key: value for key, value in old.record.items() if key != "date"}
        ledger.lines[ledger.lines.index(old)] = _puzzle_line(config, new, place)
        kept = {key: place[key] for key in ("number", "symbols") if key in place}
        ledger.save([make_line(WITHDRAWN, config.edition, ledger.puzzle(old), **kept)])
    summary = f"Puzzle {number} is now {new.id}, in place of {old.id}."
    return Change(
        ledger.path, summary, [new.id], ["Run book or handoff again to print the change."]
    )


def _replacement(config: Config, ledger: Ledger, old: Line, workers: Workers) -> Puzzle:
    """Hints and lessons depend on the puzzles, so a candidate must leave every page in place."""
    printer = printer_for(config) if config.settings.print else None
    style, taken = style_for(config, printer), ledger.taken()
    selection = select(config, ledger, workers)
    request, puzzle = config.sections[old.record["section"]].supply, ledger.puzzle(old)
    if not isinstance(request, PuzzleRequest):
        kind, level = kind_of(puzzle.board), puzzle.grade.level
        if kind is None or level is None or level not in kind.levels:
            raise refuse(
                f"No puzzle of the kind and level of {old.id} can be generated.",
                "Make a new edition.",
            )
        request = PuzzleRequest(Recipe(kind, level, kind.symmetries[0]))

    def pages_with(candidate: Puzzle) -> dict[tuple[bool, int], int]:
        swapped = [
            [each._replace(puzzle=candidate) if each.number == old.number else each for each in own]
            for own in selection.sections
        ]
        return paginate_book(config, Selection(swapped), style, printer).page_of

    before = pages_with(puzzle)
    for _ in range(MAX_CANDIDATES):
        (candidate,) = draw(request, f"{config.seed}\nreplacement", 1, taken, workers)
        if pages_with(candidate) == before:
            return candidate
    raise refuse(
        f"None of {MAX_CANDIDATES} puzzles left the hints on the same pages.", "Make a new edition."
    )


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
    """Add a book made elsewhere, or the editions of another ledger, to a config's series."""
    config, path = load_config(config), Path(file)
    with changing(config, moving=True) as ledger, Workers(jobs) as workers:
        if path.name.endswith(SUFFIX) and path.is_file():
            lines = Ledger(path).lines
        else:
            family = find_family(puzzle)
            source = Import(
                path, family.name, {"variant": find_variant(family, variant), "gap": gap}
            )
            puzzles = enumerate(import_puzzles(source, None, ledger.taken(), workers), 1)
            lines = [
                make_line(OUTSIDE, folded(name or path.name), each, number=number)
                for number, each in puzzles
            ]
        used = {line.edition for line in ledger.lines} | (
            {config.edition} if lines and lines[0].type == OUTSIDE else set()
        )
        if clashes := sorted(used & {line.edition for line in lines}):
            raise refuse(
                f"The name {quoted(clashes[0])} is already in use.",
                "It may be here already. A puzzle file can take another with --name.",
                ledger.path,
            )
        ledger.save(lines)
    ids = [line.id for line in lines if line.id]
    return Change(
        ledger.path, f"The series will not use the puzzles of {path} ({len(ids)}) again.", ids
    )
