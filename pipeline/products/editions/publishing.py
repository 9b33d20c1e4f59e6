"""Publishing: a build's puzzles enter the ledger as an edition."""

from collections import defaultdict
from pathlib import Path

from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.config.sections import Annual
from pipeline.errors import counted, listed, quoted, refuse
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.ledger.origins import origin_of
from pipeline.ledger.store import EDITION, PUZZLE, Ledger, Line
from pipeline.products.dailies.annuals import annual_notes
from pipeline.products.editions.builds import built_lines, edition_line, stale
from pipeline.products.editions.change import Change
from pipeline.products.editions.ledger_lookup import changing, is_of_other_config
from pipeline.products.editions.lookalikes import lookalike_notes
from pipeline.products.editions.published import published, source_edition
from pipeline.products.editions.seeds import seed_notes
from pipeline.products.editions.series import repeat_notes
from pipeline.products.messages import numbers_text
from pipeline.products.output import OUTPUT
from pipeline.storage import settle


def publish_edition(config: ConfigLike, built: Folder | None = None) -> Change:
    """Freeze the very puzzles of a build: by default the last handoff, else book, else bundle."""
    config = load_config(config)
    if not config.sections:
        cause = "Only a book or a class pack can be published."
        raise config.refuse((), cause, "A daily enters the ledger by itself.")
    if config.settings.pupils:
        return _publish_pack(config, Path(built) if built is not None else OUTPUT / config.name)
    folder = Path(built) if built is not None else _last_build(config)
    settle(folder)
    lines, notes = built_lines(config, folder), seed_notes(config)
    with changing(config) as ledgers:
        ledger, outcome = ledgers.ledger, f"is frozen with the {counted(len(lines), 'puzzle')}"
        if not published(config, ledger):
            _check_no_repeats(config, ledger, lines, folder)
            notes += lookalike_notes(
                config, ledgers, lambda: {line.key: line.number for line in lines}
            )
            ledger.save([edition_line(config), *lines])
        else:
            head, *old = ledger.of(source_edition(config, ledger), EDITION, PUZZLE)
            if [line.id for line in lines] != [line.id for line in old]:
                raise stale(folder, "its puzzles are not those of the published edition")
            if head.edition == config.edition:
                _record_pages(config, ledger, [head, *old], lines)
                outcome = "was already published; its pages are now those"
            else:
                ledger.save([edition_line(config, head.record), *lines])
    summary = f"The edition {quoted(config.edition)} {outcome} of {folder}."
    notes += repeat_notes(config, ledgers) + annual_notes(config, ledgers, config.edition)
    return Change(ledger.path, summary, [line.id for line in lines], [*config.notes, *notes])


def _record_pages(config: Config, ledger: Ledger, old: list[Line], lines: list[Line]) -> None:
    """A new printing may have moved the pages, but keeps what decided the puzzles."""
    terms = old[0].record
    if is_of_other_config(origin_of(ledger.path, terms), config):
        cause = (
            f"The edition {quoted(config.edition)} belongs to the config {quoted(terms['config'])}."
        )
        mend = (
            "Set another 'edition', and build it again."
            f" To keep the puzzles, also set 'reprint_of: {config.edition}'."
        )
        raise config.refuse(("edition",), cause, mend)
    swaps = dict(zip(old, [edition_line(config, terms), *lines], strict=True))
    ledger.lines = [swaps.get(line, line) for line in ledger.lines]
    ledger.save()


def _last_build(config: Config) -> Path:
    own = OUTPUT / config.name
    for folder in (own / "handoff", own, own / "bundle"):
        settle(folder)
        if (folder / manifest.NAME).exists():
            return folder
    mend = "Make its PDF, its printer's package or its bundle first."
    raise refuse("This book has not been built yet, so there is nothing to publish.", mend, own)


def _publish_pack(config: Config, folder: Path) -> Change:
    from pipeline.products.classes.publishing import pack_lines

    with changing(config) as ledgers:
        lines = pack_lines(config, ledgers.ledger, folder)
        ledgers.ledger.save(lines)
    ids = [line.id for line in lines if line.id]
    outcome = f"{counted(len(ids), 'puzzle')} of {folder} entered the ledger"
    summary = f"The pack {quoted(config.edition)} is frozen, and {outcome}."
    notes = [*config.notes, *seed_notes(config), *repeat_notes(config, ledgers)]
    return Change(ledgers.ledger.path, summary, ids, notes)


def _check_no_repeats(config: Config, ledger: Ledger, lines: list[Line], folder: Path) -> None:
    """An annual reprints dailies on purpose."""
    owners = {line.key: line.edition for line in reversed(ledger.lines)}
    repeats = defaultdict(list)
    for line in lines:
        supply = config.sections[line.record["section"]].supply
        if line.key in owners and not isinstance(supply, Annual):
            repeats[owners[line.key]].append(line.number)
    if repeats:
        parts = (f"{quoted(name)} in {numbers_text(each)}" for name, each in repeats.items())
        raise stale(folder, f"it repeats {listed(parts, 'and')}, published since it was made")
