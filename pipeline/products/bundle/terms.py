"""The terms of use: the seller's own, or the usual ones."""

from pipeline.book.drawing import draw_book
from pipeline.book.model import Book
from pipeline.book.pagination import paginate
from pipeline.book.parts.copyright import copyright_notice
from pipeline.book.parts.own import ProsePages
from pipeline.book.prose.model import Block, Heading, ItemList, Paragraph, Prose
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.products.design import imprint_of, page_setup
from pipeline.products.own.files import own_text
from pipeline.text.typesetter import Run

KEYS = ("bundle", "terms")
ALLOWED = {
    "personal": ("may_print", "may_keep"),
    "classroom": ("may_print", "may_teach", "may_keep"),
}
FORBIDDEN = ("not_share", "not_sell", "not_claim")


def read_terms(config: Config, style: Style) -> Prose:
    own = own_text(config, KEYS, config.settings.bundle.terms, colour=style.colour)
    return own or Prose(tuple(_usual_terms(config, style)))


def terms_pages(config: Config, terms: Prose, style: Style) -> Book:
    """Unnumbered, as they are both a file of their own and the end of the whole book."""
    setup = page_setup(config)
    furniture = setup.furniture._replace(has_head=True, page_numbers=False)
    is_headed = isinstance(terms.blocks[0], Heading) if terms.blocks else False
    part = ProsePages(terms, "" if is_headed else style.words("bundle.terms_of_use"))
    with config.blaming(*KEYS):
        return draw_book(paginate([part], setup._replace(furniture=furniture), style))


def _usual_terms(config: Config, style: Style) -> list[Block]:
    """Made as blocks, so that no mark in a title or a name is read as Markdown."""
    words, imprint = style.words, imprint_of(config)

    def paragraph(text: str) -> Paragraph:
        return Paragraph((Run(text),), 0)

    def section(heading: str, keys: tuple[str, ...]) -> list[Block]:
        items = tuple((paragraph(words(f"bundle.{key}")),) for key in keys)
        return [Heading(words(f"bundle.{heading}"), 2, 0), ItemList(items, None, 0)]

    return [
        *[Paragraph((Run(imprint.title, "bold"),), 0)] * bool(imprint.title),
        *[paragraph(copyright_notice(imprint, words))] * bool(imprint.author or imprint.publisher),
        paragraph(words("bundle.thanks")),
        *section("you_may", ALLOWED[config.settings.bundle.use]),
        *section("you_may_not", FORBIDDEN),
        *section("printing", ("choose_paper", "choose_file")),
    ]
