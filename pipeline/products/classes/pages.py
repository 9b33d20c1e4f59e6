"""A class pack's puzzles, once they are dealt, as its sheets, its key and their manifest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.book.classroom.key import Key, key_label
from pipeline.book.classroom.model import Handout, Pack
from pipeline.book.classroom.paper import lay_out_sheets, with_safe_margins
from pipeline.book.model import Book, Listing
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.config.sections import Round
from pipeline.products.classes.notes import ignored_notes
from pipeline.products.classes.published import first_sections, flattened, owner_of
from pipeline.products.classes.roll import Pupil
from pipeline.products.design import info_for, page_setup
from pipeline.products.design_notes import design_notes
from pipeline.products.manifest import listing_record, make_files
from pipeline.products.own.pictures import file_notes
from pipeline.products.phrases import unprinted_notes
from pipeline.products.printing import print_pages
from pipeline.puzzles.model import Record

KEY = "key.pdf"


class PrintedPack(NamedTuple):
    files: dict[str, bytes]
    record: Record  # the manifest
    notes: list[str]


def pack_of(config: Config, handouts: Sequence[Handout], week: int) -> Pack:
    settings, first = config.settings, config.sections[0]
    pupils = settings.pupils
    pack = Pack(
        handouts,
        page_setup(config),
        settings.subtitle,
        week,
        settings.rules,
        shared=bool(pupils and pupils.puzzles == "same"),
        halved=bool(pupils and pupils.sheets_per_page == 2),
        per_page=first.per_page,
        solutions_per_page=first.solutions_per_page,
    )
    return with_safe_margins(pack)


def handout_for(
    config: Config, pupil: Pupil, week: int, sections: Sequence[Sequence[Listing]]
) -> Handout:
    own = Round(pupil.group, week)
    first = first_sections(config)[own]
    places = [at for at, each in enumerate(sections) for _ in each]
    return Handout(
        pupil.name,
        [listing for each in sections for listing in each],
        pupil.group.replace("_", " ").capitalize(),
        pupil.large_print,
        [config.rounds[own][at].title for at in places],
        pupil.origin,
        owner_of(config, pupil),
        [first + at for at in places],
    )


def sheet_style(pack: Pack, style: Style) -> Style:
    """A level, a target time and an ID, which spells the level, would each give a group away."""
    if not any(each.group for each in pack.handouts):
        return style
    return replace(style, captions=style.captions._replace(level=False, id=False, minutes=False))


def print_pack(config: Config, pack: Pack, style: Style) -> PrintedPack:
    style, info = sheet_style(pack, style), info_for(config)
    (book, places), (key, answers) = lay_out_sheets(pack, style), Key(pack, style).draw()
    is_a_page_each = not (pack.halved or any(each.large_print for each in pack.handouts))
    records = [
        listing_record(
            listing,
            placement,
            solution,
            None,
            pupil=each.pupil,
            key_label=key_label(each, at + 1, style, shared=pack.shared),
            owner=each.owner,
            section=section,
            **({"week": pack.week} if pack.week else {}),
            **({} if is_a_page_each else {"sheet": at + 1}),
            **({"group": each.group} if each.group else {}),
            **({"large_print": True} if each.large_print else {}),
        )
        for at, each in enumerate(pack.handouts)
        for listing, section, placement, solution in zip(
            each.listings,
            each.sections,
            places[at],
            answers[at],
            strict=True,
        )
    ]
    parts = {"book.pdf": book, KEY: key}
    printouts = {name: print_pages(part.pages, style.fonts, info) for name, part in parts.items()}
    files, manifest = make_files(config, style, book, records, printouts)
    manifest["class"] = {
        "key": KEY,
        "key_pages": len(key.pages),
        "puzzles": "same" if pack.shared else "different",
        **({"week": pack.week, "weeks": len(config.class_weeks)} if pack.week else {}),
        **dict(_sizes(book, key)),
    }
    kinds = {each.group: each.listings for each in reversed(pack.handouts)}.values()
    notes = [
        *file_notes(config, style, (page.figure for page in book.pages)),
        *design_notes(
            flattened(config), style, [each for own in kinds for each in own], book.pages
        ),
        *ignored_notes(config, pack),
        *book.notes,
        *unprinted_notes(config, [*book.pages, *key.pages]),
    ]
    return PrintedPack(files, manifest, notes)


def _sizes(book: Book, key: Book) -> Iterator[tuple[str, object]]:
    """Pages of two upright sheets lie on their side, which the key and whole pages do not."""
    if key.trim != book.trim:
        yield "key_trim", [round(side, 3) for side in key.trim]
    if turned := [n for n, page in enumerate(book.pages, 1) if page.figure[:2] != book.trim]:
        yield "turned_pages", turned
