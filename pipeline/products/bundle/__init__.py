"""The bundle command: what a seller uploads to a download shop."""

from functools import partial

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.files import Folder
from pipeline.formats.manifest import sha256
from pipeline.products.book import write_draft
from pipeline.products.bundle.file_names import FileNames
from pipeline.products.bundle.manifest import bundle_files
from pipeline.products.bundle.mentions import mention_notes
from pipeline.products.bundle.papers import PAPERS, home_notes, home_paper
from pipeline.products.bundle.printable import Printable
from pipeline.products.bundle.showcase import listing_pictures
from pipeline.products.editions.ledger_lookup import open_ledgers
from pipeline.products.fit.advice import advising
from pipeline.products.fit.remedies import page_remedies
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.output import Build, check_is_book, check_not_a_package, output_folder
from pipeline.products.paging import LONG_SECTION
from pipeline.products.selection import select
from pipeline.progress import Progress, quietly
from pipeline.storage.archive import zipped
from pipeline.verification.bundles import ARCHIVE


def build_bundle(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Build:
    """Write the book on A4 and Letter, whole and apart, with terms, listing pictures and a zip."""
    config = load_config(config)
    check_is_book(config, "a bundle")
    folder, names = output_folder(config, out, "bundle"), FileNames(config)
    check_not_a_package(folder)
    with Workers(jobs) as workers:
        stand_ins = StandIns(config, workers)
        with advising(config, partial(_try, stand_ins), lambda: page_remedies(config, None)):
            printables = [Printable(config, paper) for paper in PAPERS]
            ledgers = open_ledgers(config)
            selection = stand_ins.real = select(config, ledgers.ledger, workers, progress)
            books = []
            for done, printable in enumerate(printables):
                progress("Laying out pages", done, len(PAPERS))
                books.append(printable.lay_out(selection))
    drafts = [book.draft(ledgers) for book in books]
    shown = books[PAPERS.index(home_paper(config))]
    progress("Writing the PDFs", 0, 1)
    files, record = bundle_files(drafts[0], books, shown.terms, names)
    files |= zip(names.pictures, listing_pictures(shown, books, progress), strict=True)
    files[ARCHIVE] = zipped(files)
    record["files"] = {name: sha256(data) for name, data in files.items()}
    notes = [*config.notes, *home_notes(config), *(note for each in drafts for note in each.notes)]
    notes += mention_notes(shown.printable)
    return write_draft(drafts[0], folder, files, record, list(dict.fromkeys(notes)))


def _try(stand_ins: StandIns, changed: Config) -> None:
    for paper in PAPERS:
        Printable(changed, paper).try_out(stand_ins.for_config(changed, LONG_SECTION))
