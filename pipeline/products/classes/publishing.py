"""Publishing a class pack or a term: its sheets enter the ledger, as do a later pupil's."""

from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import quoted
from pipeline.formats import manifest
from pipeline.ledger.store import EDITION, PUZZLE, Ledger, Line, make_line
from pipeline.products.classes.folders import settle_pack
from pipeline.products.classes.published import class_terms, flattened, published_sheets
from pipeline.products.editions.builds import checked_build, edition_line, reading_manifest, stale
from pipeline.puzzles.making import proved_again
from pipeline.puzzles.records import from_record

PLACE = ("section", "page", "solution_page", "symbols", "owner", "week")


def pack_lines(config: Config, ledger: Ledger, folder: Path) -> list[Line]:
    """What the ledger lacks of the build in this folder."""
    settle_pack(folder)
    if ledger.of(config.edition) and not published_sheets(config, ledger):
        cause = (
            f"The ledger uses the name {quoted(config.edition)} for something other than a pack."
        )
        raise config.refuse(("edition",), cause, "Set another 'edition', and build it again.")
    old = ledger.of(config.edition, PUZZLE)
    entered = {(line.record["owner"], line.key) for line in old}
    owners, keys = {owner for owner, _ in entered}, {line.key for line in ledger.lines}
    lines: list[Line] = []
    for week in config.class_weeks:
        own = folder / manifest.week_name(week) if week else folder
        for line in _built(config, own):
            if (place := (line.record["owner"], line.key)) in entered:
                continue
            if place[0] in owners:
                raise stale(own, "its puzzles are not those of the published pack")
            if line.key in keys:
                raise stale(own, f"it repeats {ledger.describe(line.key)}, published since")
            entered.add(place)
            lines.append(line.with_details(number=len(old) + len(lines) + 1))
    if ledger.of(config.edition, EDITION):
        return lines
    return [edition_line(flattened(config)).with_details(**{"class": class_terms(config)}), *lines]


def _built(config: Config, folder: Path) -> list[Line]:
    built = checked_build(config, folder)
    with reading_manifest(folder, "Build the pack again.", "damaged or too old"):
        return [
            make_line(
                PUZZLE,
                config.edition,
                proved_again(from_record(each)),
                number=0,
                **{key: each[key] for key in PLACE if key in each or key == "owner"},
            )
            for each in built["puzzles"]
        ]
