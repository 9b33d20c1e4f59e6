"""A build, checked against its config and read back as a ledger's lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import CheckError, Problem, blaming, refuse
from pipeline.formats import manifest
from pipeline.ledger.store import EDITION, PUZZLE, Line, make_line
from pipeline.products.editions.published import signature
from pipeline.products.manifest import config_digest
from pipeline.puzzles.making import proved_again
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import DAMAGE, from_record

PLACE = ("number", "section", "page", "solution_page", "symbols", "date", "issue", "owner", "week")


@contextmanager
def reading_manifest(
    folder: Path, mend: str = "Build the book again.", fault: str = "damaged"
) -> Iterator[None]:
    with blaming(folder / manifest.NAME):
        try:
            yield
        except DAMAGE:
            raise refuse(f"This manifest is {fault}.", mend) from None


def checked_build(config: Config, folder: Path) -> Record:
    """The manifest of a build that is this config's, and untouched."""
    built = manifest.read_manifest(folder)
    with reading_manifest(folder):
        if (built["edition"], built["config_digest"]) != (config.edition, config_digest(config)):
            raise stale(folder, "it was not made from the config and its files, as they are now")
        if not manifest.is_as_built(folder, built):
            raise stale(folder, "its PDF is not the one that its manifest describes")
    return built


def built_lines(config: Config, folder: Path) -> list[Line]:
    built = checked_build(config, folder)
    with reading_manifest(folder):
        return manifest_lines(config, built)


def edition_line(config: Config, terms: Record | None = None) -> Line:
    """`terms` are those of an edition whose puzzles this one has."""
    terms = terms or {"seed": config.seed, "sections": list(map(signature, config.sections))}
    details = {
        "config": config.name,
        "title": config.settings.title,
        "seed": terms["seed"],
        "subtitle": config.settings.subtitle,
        "sections": terms["sections"],
    }
    if original := config.reprint_of or terms.get("reprint_of"):
        details["reprint_of"] = original
    return make_line(EDITION, config.edition, None, **details)


def manifest_lines(config: Config, built: Record) -> list[Line]:
    return [puzzle_line(config, proved_again(from_record(each)), each) for each in built["puzzles"]]


def puzzle_line(config: Config, puzzle: Puzzle, place: Record) -> Line:
    return make_line(
        PUZZLE, config.edition, puzzle, **{key: place[key] for key in PLACE if key in place}
    )


def stale(folder: Path, why: str) -> CheckError:
    return CheckError(
        Problem(
            f"This build is stale: {why}.",
            f"Run {folder.name if folder.name in ('handoff', 'bundle') else 'book'} again,"
            " or name another build with --from.",
            str(folder),
        )
    )
