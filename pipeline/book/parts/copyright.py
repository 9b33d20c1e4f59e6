"""The copyright page."""

import re
from dataclasses import dataclass

from pipeline.book.blocks import stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Imprint
from pipeline.book.pages import UnnumberedPage
from pipeline.book.prose.model import Heading, Paragraph, Prose, plain_text, walk
from pipeline.book.prose.strips import Strip, joined
from pipeline.locales import Words

NOTICE = re.compile(r"(?i)(text +)?(©|\(c\) *\d|copyright +(©|\(c\)|\d))")
MEASURE = 40  # ems, for the publisher's own text


@dataclass(frozen=True)
class CopyrightPage:
    """The publisher's text replaces the reserving of rights, and the notice if it has its own."""

    imprint: Imprint
    text: Prose | None = None

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        imprint, body, style = self.imprint, frame.live(), frame.style
        words, size = style.words, max(style.sizes.small, 9)
        width = min(body.width, MEASURE * size) if self.text else body.width
        is_given = self.text and _has_notice(self.text)
        notice = "" if is_given else copyright_notice(imprint, words, reserves=not self.text)
        facts = (
            imprint.publisher and words("copyright.publisher", publisher=imprint.publisher),
            imprint.isbn and words("copyright.isbn", isbn=imprint.isbn),
            words("copyright.proved"),
        )

        def lines(*texts: str | None) -> list[Strip]:
            figures = (style.text.paragraph(text, width, size) for text in texts if text)
            return [Strip(figure, size * (0.8 if self.text else 0.5)) for figure in figures]

        title = [style.text.paragraph(imprint.title, width, size, "bold")] if imprint.title else []
        own: list[Strip] = []
        if self.text:
            from pipeline.book.prose.galley import Galley

            own = Galley(self.text, style, width, size, height=body.height / 3).strips()
        block = joined([Strip(stack(title)), *lines(notice), *own, *lines(*facts)], width)
        top = body.height - block.figure.height
        if top < 0:
            error = misfit("The copyright page cannot hold this much text.")
            raise error.about("copyright" if self.text else "title")
        links = [link._replace(box=link.box.moved(0, top)) for link in block.links]
        return [UnnumberedPage(items=(block.figure.at(0, top),), bare=True, links=links)]


def copyright_notice(imprint: Imprint, words: Words, *, reserves: bool = True) -> str:
    parts = imprint.year, imprint.author or imprint.publisher
    if not (owner := " ".join(str(part) for part in parts if part)):
        return ""
    line = words("copyright.line", owner=owner.rstrip("."))
    return words.sentences(line, words("copyright.rights")) if reserves else line


def _has_notice(prose: Prose) -> bool:
    """One that starts a paragraph: a credit such as `Pictures © …` is not the book's notice."""
    texts = (
        block.text if isinstance(block, Heading) else plain_text(block.runs)
        for block in walk(prose.blocks)
        if isinstance(block, Paragraph | Heading)
    )
    return any(map(NOTICE.match, texts))
