"""A config as it is for a buyer's own printer: on loose A4 or Letter sheets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.config.measures import parse_page_size
from pipeline.config.page_entries import PageEntry
from pipeline.config.plan import Config
from pipeline.figure import INCH, length_text

LEAST_MARGIN = INCH / 4  # many home printers cannot print nearer the edge


class Paper(NamedTuple):
    name: str
    phrase: str

    @property
    def size(self) -> tuple[float, float]:
        return parse_page_size(self.name)


A4, LETTER = PAPERS = Paper("A4", "bundle.paper_a4"), Paper("Letter", "bundle.paper_letter")


def home_paper(config: Config) -> Paper:
    """The one that the seller's own buyers are likelier to have."""
    settings = config.settings
    return LETTER if settings.language == "en-US" or settings.page.size == LETTER.size else A4


def on_paper(config: Config, paper: Paper) -> Config:
    """With no printer, no binding, and the publisher's PDF pages fitted to the sheet."""
    settings = config.settings
    margin = max(settings.page.margin, LEAST_MARGIN)
    page = settings.page.model_copy(update={"size": paper.size, "margin": margin, "gutter": None})
    changes = {
        "page": page,
        "print": None,
        "isbn": None if settings.print else settings.isbn,
        "sections": [
            each.model_copy(update={"intro": _fitted(each.intro)}) if each.intro else each
            for each in settings.sections
        ],
        **{
            key: _fitted(own)
            for key in ("front", "back", "intro")
            if (own := getattr(settings, key))
        },
    }
    theme = config.theme._replace(right_hand_starts=False)
    return replace(config, settings=settings.model_copy(update=changes), theme=theme)


def _fitted(entries: list[PageEntry]) -> list[PageEntry]:
    return [
        each.model_copy(update={"fit": True}) if each.kind == "pdf" else each for each in entries
    ]


def home_notes(config: Config) -> Iterator[str]:
    settings = config.settings
    is_bound = settings.print or settings.page.gutter or config.theme.right_hand_starts
    if is_bound or settings.page.size not in (A4.size, LETTER.size):
        yield "A bundle is for loose A4 and Letter sheets, whatever the book's size and binding."
    if settings.page.margin < LEAST_MARGIN:
        cause = f"The margins were raised to {length_text(LEAST_MARGIN)} for home printers."
        yield config.note(("page", "margin"), cause)
    if settings.print and settings.isbn:
        yield config.note(("isbn",), "The ISBN is the printed book's, so the bundle leaves it out.")
    if settings.bundle.terms and "use" in settings.bundle.model_fields_set:
        yield config.note(("bundle", "use"), "'use' has no effect on your own terms.", "Remove it.")
