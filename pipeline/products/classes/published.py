"""A class pack in the ledger. A digest stands for each name, since ledgers are often shared."""

from collections import defaultdict
from dataclasses import replace
from itertools import accumulate

from pipeline.config.plan import Config
from pipeline.config.sections import Round
from pipeline.errors import quoted, refuse
from pipeline.formats.manifest import sha256
from pipeline.ledger.store import EDITION, PUZZLE, RESTORE, Ledger
from pipeline.products.classes.roll import Pupil
from pipeline.products.editions.published import check_unchanged
from pipeline.puzzles.model import Puzzle, Record

Sheets = dict[tuple[str, int], list[list[Puzzle]]]  # by owner and week, and then by section
NEW_PACK = "Undo the change. For more weeks, copy the config to a new name, with the same 'series'."
OWNER_LENGTH = 16


def owner_of(config: Config, pupil: Pupil) -> str:
    """Sheets of one owner have the same puzzles. Frozen: it seeds them."""
    is_shared = config.settings.pupils and config.settings.pupils.puzzles == "same"
    return sha256((pupil.group if is_shared else pupil.identity).encode())[:OWNER_LENGTH]


def flattened(config: Config) -> Config:
    """As a book, whose sections are those of every round."""
    every = (section for sections in config.rounds.values() for section in sections)
    return replace(config, sections=tuple(every))


def first_sections(config: Config) -> dict[Round, int]:
    """Where each round starts among the flattened sections."""
    starts = accumulate(map(len, config.rounds.values()), initial=0)
    return dict(zip(config.rounds, starts, strict=False))


def class_terms(config: Config) -> Record:
    """What decides a pack's puzzles, beside its seed and its sections."""
    if not (pupils := config.settings.pupils):
        return {}
    return {"puzzles": pupils.puzzles, "weeks": pupils.weeks, "groups": [*pupils.groups]}


def published_sheets(config: Config, ledger: Ledger) -> Sheets:
    """The published sheets, if the config still agrees with them."""
    if not (lines := ledger.of(config.edition)):
        return {}
    if lines[0].type != EDITION or "class" not in lines[0].record:
        return {}  # a book or a feed of this name, whose puzzles a pack only avoids
    terms = lines[0].record
    for key, value in class_terms(config).items():
        if (was := terms["class"].get(key)) != value:
            shown = ", ".join(was) if isinstance(was, list) else was
            cause = (
                f"The pack {quoted(config.edition)} was published with {key} {shown or 'unset'}."
            )
            raise config.refuse(("class", key), cause, NEW_PACK)
    check_unchanged(flattened(config), terms)
    found: dict[tuple[str, int], dict[int, list[Puzzle]]] = defaultdict(lambda: defaultdict(list))
    for number, line in enumerate(ledger.of(config.edition, PUZZLE), 1):
        record = line.record
        if line.number != number or "owner" not in record:
            cause = f"Puzzle {number} of this pack is missing or misplaced."
            raise refuse(cause, RESTORE, ledger.path, line.position)
        found[record["owner"], record.get("week", 0)][record["section"]].append(ledger.puzzle(line))
    return {key: [own[at] for at in sorted(own)] for key, own in found.items()}
