"""A bundle's PDFs and its manifest: that of its first file, with a record for each other one."""

from collections.abc import Sequence

from pipeline.book.model import Book, Placement
from pipeline.products.book import draft_files
from pipeline.products.bundle.file_names import FileNames
from pipeline.products.bundle.printable import LaidOut
from pipeline.products.design import info_for
from pipeline.products.draft import Draft
from pipeline.products.manifest import layout_record, on_media
from pipeline.products.printing import print_pages
from pipeline.puzzles.model import Record


def bundle_files(
    first: Draft, papers: Sequence[LaidOut], terms: Book, names: FileNames
) -> tuple[dict[str, bytes], Record]:
    info, words = info_for(first.config), first.style.words
    titles = {
        "whole": "",
        "puzzles": words("book.puzzles"),
        "solutions": words("book.solutions"),
        "terms": words("bundle.terms_of_use"),
    }
    printouts, records = {}, []

    def add(name: str, kind: str, book: Book, *, has_front: bool = False) -> None:
        title = words.facts(first.config.settings.title, titles[kind]) or info.title
        printouts[name] = print_pages(book.pages, first.style.fonts, info._replace(title=title))
        records.append(
            {
                "pdf": name,
                "holds": kind,
                "pages": len(book.pages),
                "front_cover": has_front,
                **layout_record(book, None),
                "puzzle_cards": [*map(_card, book.puzzles)],
                "solution_cards": [*map(_card, book.solutions)],
            }
        )

    for each in papers:
        for kind, volume in each.volumes.items():
            name = names.volume(each.printable.paper, kind)
            add(name, kind, volume.book, has_front=bool(each.front))
    add(names.terms, "terms", terms)
    files, record = draft_files(first, printouts)
    return files, record | {"front_cover": bool(papers[0].front), "bundle": records}


def _card(placement: Placement) -> Record:
    """A file's cards are in the order of the manifest's puzzles."""
    boxes = {"box": placement.box, "card": placement.card, "code": placement.code}
    placed = {key: on_media(box, placement.page, None) for key, box in boxes.items() if box}
    return {"page": placement.page, **placed}
