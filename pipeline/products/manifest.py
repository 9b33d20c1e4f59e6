"""Makes a build's manifest: what it holds, and where on its pages."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache

from pipeline.book.model import Book, Listing, Placement
from pipeline.book.style import Style
from pipeline.colour import hex_code
from pipeline.config.plan import Config
from pipeline.config.sections import Import
from pipeline.figure import Box
from pipeline.files import read_bytes
from pipeline.formats.manifest import FORMAT, MAX_MEGABYTES, sha256
from pipeline.names import folded
from pipeline.products.design import print_job
from pipeline.products.editions.published import signature
from pipeline.products.own.files import file_digests
from pipeline.products.printing import Printout
from pipeline.puzzles.model import Record
from pipeline.puzzles.records import stored_record
from pipeline.render import pictograms, recorder
from pipeline.render.press import Press
from pipeline.symbols import is_pictures
from pipeline.themes import Theme

NOT_KEPT = ("art", "bold_answers")  # of the drawing options: the pictures and the labels have them


def config_digest(config: Config) -> str:
    """Changes when a setting or a file that it names does, but not with comments or line ends."""
    files = [
        signature(each)
        for each in config.sections
        if isinstance(each.supply, Import) or each.materials
    ]
    terms = [config.source.data, [*files, *file_digests(config)]]
    return sha256(json.dumps(terms, sort_keys=True, default=str).encode())


def choice_digest(config: Config) -> str:
    """Changes only with what decides the puzzles, so not with a title or a layout."""
    sections = [
        sha256(read_bytes(each.supply.path, MAX_MEGABYTES)) + str(each.count)
        if isinstance(each.supply, Import) and each.supply.path.is_file()
        else signature(each)
        for each in config.sections
    ]
    settings = config.settings
    terms = [settings.seed, folded(settings.series or ""), config.reprint_of, bool(settings.pupils)]
    return sha256(json.dumps([terms, sections], sort_keys=True).encode())


def on_media(box: Box, page: int, press: Press | None) -> list[float]:
    """From the corner of the whole PDF page, which has any bleed and marks around the trim."""
    if press:
        box = box.moved(press.slug + press.bleeds(page)[0], press.slug + press.bleed)
    return [*_rounded(box)]


@lru_cache(1024)
def _rounded(box: Box) -> tuple[float, ...]:
    return tuple(round(float(value), 3) for value in box)


def listing_record(
    listing: Listing,
    placement: Placement,
    solution: Placement,
    press: Press | None = None,
    **more: object,
) -> Record:
    record = {
        "number": listing.number,
        **stored_record(listing.puzzle),
        "page": placement.page,
        "solution_page": solution.page,
        "box": on_media(placement.box, placement.page, press),
        "solution_box": on_media(solution.box, solution.page, press),
        "card": on_media(placement.card, placement.page, press),
        "solution_card": on_media(solution.card, solution.page, press),
        **more,
    }
    if placement.code:
        record["code"] = on_media(placement.code, placement.page, press)
    if listing.symbols != "digits":
        record["symbols"] = listing.symbols
    if listing.date:
        record["date"] = str(listing.date)
    if listing.issue:
        record["issue"] = listing.issue
    return record | ({"note": listing.note} if listing.note else {})


def make_files(
    config: Config,
    style: Style,
    book: Book,
    puzzles: Sequence[Record],
    printouts: Mapping[str, Printout],
) -> tuple[dict[str, bytes], Record]:
    """The PDFs, and their manifest. The first is the one that `pages` and `page` speak of."""
    files = {name: each.pdf for name, each in printouts.items()}
    press = next(iter(printouts.values())).press
    return files, {
        "format": FORMAT,
        "title": config.settings.title,
        "pages": len(book.pages),
        "edition": config.edition,
        "config_digest": config_digest(config),
        "choice_digest": choice_digest(config),
        "pdf": next(iter(files)),
        "print": print_job(config)._asdict() if config.settings.print or press else None,
        "press": press and press._asdict(),
        **layout_record(book, press),
        **proof_record(style, printouts, files),
        "puzzles": list(puzzles),
    }


def layout_record(book: Book, press: Press | None) -> Record:
    return {
        "trim": [round(side, 3) for side in book.trim],
        "margins": {name: round(width, 3) for name, width in book.margins._asdict().items()},
        "contents": [
            {**each._asdict(), "number_box": on_media(each.number_box, each.on_page, press)}
            for page in book.places
            for each in page.pointers
        ],
        "folios": {
            str(number): on_media(page.folio, number, press)
            for number, page in enumerate(book.places, 1)
            if page.folio
        },
    }


def proof_record(
    style: Style, printouts: Mapping[str, Printout], files: Mapping[str, bytes]
) -> Record:
    """What `verify` needs to draw every page again."""
    used = sorted({each for printout in printouts.values() for each in printout.symbols})
    recorded = {name: printout.recorded for name, printout in printouts.items()}
    pictures = {each: style.gallery.pictures(each) for each in used if is_pictures(each)}
    pictures |= style.gallery.art()
    return {
        "files": {name: sha256(data) for name, data in files.items()},
        "language": style.words.language,
        "wording": {"voice": style.words.voice, "overrides": dict(style.words.overrides)},
        "theme": _theme_record(style.theme),
        "ink": "colour" if style.colour else "black",
        "look": {
            key: value for key, value in style.drawing._asdict().items() if key not in NOT_KEPT
        },
        "shown": {
            "level": style.captions.level,
            "id": style.captions.id,
            "minutes": style.captions.minutes,
            "references": style.captions.references,
        },
        "player": style.captions.player,
        **({"pictures": pictograms.pack(pictures)} if pictures else {}),
        "recording": recorder.record(recorded, style.fonts),
    }


def _theme_record(theme: Theme) -> Record:
    return theme._asdict() | {
        "fonts": {
            use: {key: each.text for key, each in family.items()}
            for use, family in theme.fonts.items()
        },
        "colours": {key: hex_code(colour) for key, colour in theme.colours.items()},
        "motif": theme.motif and theme.motif.text,
        "logo": theme.logo and theme.logo.text,
    }
