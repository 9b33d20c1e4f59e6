"""The cover command: a guide for drawing one's own, and the cover as it stands."""

from collections.abc import Iterator

from pipeline.book.cover.guide import lay_out_guide
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.figure import Page
from pipeline.files import Folder
from pipeline.near_files import mend_for_missing
from pipeline.products.covers.layout import ART, check_bound, front_for
from pipeline.products.covers.notes import cover_notes
from pipeline.products.design import cover_press, info_for, printer_for
from pipeline.products.design_notes import grade_notes
from pipeline.products.draft import Drafter
from pipeline.products.handoff import make_cover
from pipeline.products.output import Build, check_not_a_package, output_folder
from pipeline.progress import Progress, quietly
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.raster import to_png
from pipeline.storage import write_package
from pipeline.text.fonts import default_fonts

PROOFS = ("cover-proof.pdf", "front.png")
FRONT_WIDTH = 1600  # pixels


def build_cover(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Build:
    """Write cover-guide.pdf, and also the cover unless a picture for it is still to be drawn.

    There is no manifest file: the result's has only `pages` and `spine`.
    """
    config = load_config(config)
    check_bound(config)
    folder, printer = output_folder(config, out, "cover"), printer_for(config)
    check_not_a_package(folder)
    with Workers(jobs) as workers:
        draft = Drafter(config, printer, workers, progress).drawn()
    pages, fonts, info = len(draft.book.pages), draft.style.fonts, info_for(config)
    with config.blaming("cover"):
        guide = lay_out_guide(printer, pages)
    files = {"cover-guide.pdf": to_pdf([Page(guide)], default_fonts(), Info("Cover guide"))}
    missing = list(_missing_art_notes(config))
    notes = [*config.notes, *cover_notes(config), *grade_notes(config), *missing]
    if not missing:
        cover = make_cover(draft, printer, pages)
        front = to_pdf([Page(front_for(config, draft.selection.listings).figure)], fonts, info)
        wrap = to_pdf([Page(cover.figure)], fonts, info, cover_press(printer))
        files |= zip(PROOFS, (wrap, to_png(front, FRONT_WIDTH, grey=False)), strict=True)
        notes += cover.notes
    write_package(folder, files, lambda: list(PROOFS))
    record = {"pages": pages, "spine": round(printer.spine(pages) or 0, 3)}
    return Build(folder, [folder / name for name in files], record, notes)


def _missing_art_notes(config: Config) -> Iterator[str]:
    for key in ART:
        if (name := getattr(config.settings.cover, key)) and not (config.folder / name).exists():
            cause = f"There is no {name} yet, so only the guide was made."
            yield config.note(("cover", key), cause, mend_for_missing(config.folder / name, ""))
