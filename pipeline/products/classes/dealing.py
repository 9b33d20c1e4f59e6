"""Which puzzles go on each sheet of each week."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pipeline.book.classroom.model import Handout
from pipeline.catalog.choose import choose, choose_matched, ordered
from pipeline.catalog.draw import Taken
from pipeline.catalog.owned import choose_owned
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import ClassSettings
from pipeline.config.plan import Config
from pipeline.config.sections import Annual, Round, Section
from pipeline.errors import first_few, quoted, refuse
from pipeline.products.classes.fit import check_count
from pipeline.products.classes.pages import handout_for
from pipeline.products.classes.published import Sheets, owner_of, published_sheets
from pipeline.products.classes.roll import Pupil
from pipeline.products.design_notes import time_notes
from pipeline.products.editions.ledger_lookup import open_ledger
from pipeline.products.selection import numbered
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest

MOST_NAMED = 6


class Dealt(NamedTuple):
    weeks: dict[int, list[Handout]]  # a pack that is no term has only week 0
    notes: list[str]


def deal(
    config: Config,
    settings: ClassSettings,
    pupils: Sequence[Pupil],
    workers: Workers,
    progress: Progress,
) -> Dealt:
    _check_settings(config, settings)
    ledger = open_ledger(config)
    published, taken = published_sheets(config, ledger), ledger.taken()
    owners = {owner_of(config, each): each for each in pupils}
    gave_way: dict[str, str] = {}
    with config.blaming("class"):
        sheets = {
            (owner, week): sheet for (owner, week), sheet in published.items() if owner in owners
        }
        new = {owner: each for owner, each in owners.items() if not _is_published(owner, published)}
        if new and settings.puzzles == "same":
            sheets = _by_group(config, taken, workers, progress) | sheets
        elif settings.is_by_name or published:
            dealt, gave_way = _by_name(config, new, taken, workers, progress)
            sheets |= dealt
        else:
            hands = choose_matched(config.sections, config.seed, len(new), taken, workers, progress)
            sheets = {(owner, 0): hand for owner, hand in zip(new, hands, strict=True)}
    weeks: dict[int, list[Handout]] = defaultdict(list)
    notes = [f"These are the puzzles of the published pack {quoted(config.edition)}."] * bool(
        published
    )
    for week in config.class_weeks:
        for pupil in pupils:
            own, owner = config.of_round(Round(pupil.group, week)), owner_of(config, pupil)
            sections = numbered(own, sheets[owner, week], {})
            check_count(config, sum(map(len, sections)))
            weeks[week].append(handout_for(config, pupil, week, sections))
            notes += time_notes(own, sections)[:1]
    if published and new:
        who = first_few(list(dict.fromkeys(map(_name_of, new.values()))), MOST_NAMED)
        notes.append(f"The sheets of {who} are new since then. Publish again to keep them too.")
    if gave_way:
        notes.append(_gave_way_note(owners, gave_way))
    return Dealt(dict(weeks), list(dict.fromkeys(notes)))


def _is_published(owner: str, published: Sheets) -> bool:
    return (owner, 0) in published or (owner, 1) in published


def _check_settings(config: Config, settings: ClassSettings) -> None:
    for key in ("print", "hints", "daily"):
        if getattr(config.settings, key):
            raise config.refuse((key,), f"A class pack cannot have '{key}'.", "Remove it.")
    for sections in config.rounds.values():
        for section in sections:
            if isinstance(section.supply, Annual):
                cause = "A class pack cannot collect dailies."
                raise config.refuse(section.keys, cause, "Remove this.")
            if settings.is_by_name and not isinstance(section.supply, PuzzleRequest):
                cause = "Puzzles from a file cannot be shared among groups or weeks."
                raise config.refuse((*section.keys, "from"), cause, "Remove 'from'.")
        check_count(config, sum(section.count or 0 for section in sections))


def _by_group(config: Config, taken: Taken, workers: Workers, progress: Progress) -> Sheets:
    """For every group, so that one which empties changes no other."""
    every = [section for sections in config.rounds.values() for section in sections]
    chosen = iter(choose(every, config.seed, {}, taken, workers, progress))
    return {
        (owner_of(config, Pupil("", group=group)), week): list(islice(chosen, len(sections)))
        for (group, week), sections in config.rounds.items()
    }


def _request(section: Section) -> PuzzleRequest:
    if not isinstance(section.supply, PuzzleRequest):
        mend = "Set 'puzzles: same' under 'class'."
        raise refuse("Only generated puzzles can differ by pupil.", mend).about(*section.keys)
    return section.supply


def _by_name(
    config: Config, pupils: Mapping[str, Pupil], taken: Taken, workers: Workers, progress: Progress
) -> tuple[Sheets, dict[str, str]]:
    needs: dict[str, Counter[PuzzleRequest]] = defaultdict(Counter)
    for (group, _), sections in config.rounds.items():
        for section in sections:
            needs[group][_request(section)] += section.count or 0
    wants = {owner: needs[each.group] for owner, each in pupils.items()}
    (hands, gave_way), sheets = choose_owned(wants, config.seed, taken, workers, progress), {}
    for owner, hand in hands.items():
        lines = {request: iter(puzzles) for request, puzzles in hand.items()}
        for week in config.class_weeks:
            sheets[owner, week] = [
                ordered(list(islice(lines[_request(each)], each.count)), each, config.seed)
                for each in config.rounds[Round(pupils[owner].group, week)]
            ]
    return sheets, gave_way


def _gave_way_note(pupils: Mapping[str, Pupil], gave_way: Mapping[str, str]) -> str:
    pairs = [
        f"{_name_of(pupils[own])} if {_name_of(pupils[other])} leaves"
        for own, other in gave_way.items()
    ]
    return (
        "This size has few puzzles, so some pupils drew the same ones and had to be parted. Until"
        f" you publish the pack, the sheets would change for {first_few(pairs, MOST_NAMED)}."
    )


def _name_of(pupil: Pupil) -> str:
    return quoted(pupil.name) if pupil.name else "a spare sheet"
