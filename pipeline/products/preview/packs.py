"""A class pack's preview: its sheets and then its key, for each week."""

from typing import NamedTuple

from pipeline.book.classroom.key import Key
from pipeline.book.classroom.model import Pack
from pipeline.book.classroom.paper import lay_out_sheets
from pipeline.book.model import Book
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import ClassSettings
from pipeline.config.plan import Config
from pipeline.products.classes.pack import make_packs
from pipeline.products.classes.pages import print_pack, sheet_style
from pipeline.products.preview.model import Heading, Preview, Sheet, drawn_sheet, sides_of
from pipeline.progress import Progress


class LaidOut(NamedTuple):
    pack: Pack
    style: Style
    sheets: Book
    key: Book


def _lay_out(pack: Pack, style: Style) -> LaidOut:
    own = sheet_style(pack, style)
    return LaidOut(pack, style, lay_out_sheets(pack, own).book, Key(pack, own).draw().book)


def preview_pack(
    config: Config, pupils: ClassSettings, workers: Workers, progress: Progress
) -> Preview:
    weeks, notes = make_packs(config, pupils, _lay_out, workers, progress)
    pages, headings, ids = list[Sheet](), [], set[str]()
    for week, own in weeks.items():
        for name, part in (("Sheet", own.sheets), ("Key", own.key)):
            title = name + "s" * (part is own.sheets)
            headings.append(
                Heading(f"Week {week}: {title.lower()}" if week else title, len(pages) + 1)
            )
            pages += (
                drawn_sheet(
                    f"{name} {number}",
                    each.page.figure,
                    sides_of(part.margins, number),
                    len(each.places.puzzles),
                )
                for number, each in enumerate(part.drawn, 1)
            )
        ids.update(each.puzzle.id for handout in own.pack.handouts for each in handout.listings)
        notes += own.sheets.notes
    first = next(iter(weeks.values()))
    return Preview(
        config,
        "class",
        first.style.fonts,
        pages,
        headings,
        len(ids),
        list(dict.fromkeys(notes)),
        lambda progress: print_pack(config, first.pack, first.style).notes,
    )
