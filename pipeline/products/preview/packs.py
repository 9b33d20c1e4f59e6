"""A class pack's preview: its sheets, and then its key."""

from pipeline.book.classroom.key import Key
from pipeline.book.classroom.paper import lay_out_sheets
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import ClassSettings
from pipeline.config.plan import Config
from pipeline.products.advice import advising
from pipeline.products.classes.fit import PackTrial, check_slots
from pipeline.products.classes.pack import class_list, deal
from pipeline.products.classes.pages import pack_of, print_pack, sheet_style
from pipeline.products.preview.model import Heading, Preview, drawn_sheet, sides_of
from pipeline.products.stand_ins import StandIns
from pipeline.products.styling import style_for
from pipeline.progress import Progress


def preview_pack(
    config: Config, pupils: ClassSettings, workers: Workers, progress: Progress
) -> Preview:
    style = style_for(config)
    names, notes = class_list(config, pupils, style)
    trial = PackTrial(StandIns(config, workers), pupils, names)
    with advising(config, trial, trial.remedies), config.blaming("class"):
        handouts = trial.dealt = deal(config, pupils, names, workers, progress)
        check_slots(config, len(handouts[0].listings))
        progress("Laying out pages", 0, 1)
        pack = pack_of(config, handouts)
        own = sheet_style(pack, style)
        (book, _), (key, _) = lay_out_sheets(pack, own), Key(pack, own).draw()
    sheets = [
        drawn_sheet(
            f"{name} {number}", each.page.figure, sides_of(part.margins, number), len(each.puzzles)
        )
        for name, part in (("Sheet", book), ("Key", key))
        for number, each in enumerate(part.drawn, 1)
    ]
    return Preview(
        config,
        "class",
        style.fonts,
        sheets,
        [Heading("Sheets", 1), Heading("Key", len(book.drawn) + 1)],
        len({each.puzzle.id for handout in handouts for each in handout.listings}),
        [*config.notes, *notes, *book.notes],
        lambda progress: print_pack(config, pack, style)[2],
    )
