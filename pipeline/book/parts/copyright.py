"""The copyright page."""

from dataclasses import dataclass

from pipeline.book.blocks import stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Imprint
from pipeline.book.pages import UnnumberedPage


@dataclass(frozen=True)
class CopyrightPage:
    imprint: Imprint

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        imprint, body, style = self.imprint, frame.live(), frame.style
        words, size = style.words, max(style.sizes.small, 9)
        owner = " ".join(
            str(part) for part in (imprint.year, imprint.author or imprint.publisher) if part
        )
        lines = [
            owner
            and f"{words('copyright.line', owner=owner.rstrip('.'))}. {words('copyright.rights')}",
            imprint.publisher and words("copyright.publisher", publisher=imprint.publisher),
            imprint.isbn and words("copyright.isbn", isbn=imprint.isbn),
            words("copyright.proved"),
        ]
        title = (
            [style.text.paragraph(imprint.title, body.width, size, "bold")] if imprint.title else []
        )
        block = stack(
            [*title, *(style.text.paragraph(line, body.width, size) for line in lines if line)],
            size * 0.5,
        )
        if block.height > body.height:
            raise misfit("The copyright page cannot hold this much text.").about("title")
        return [UnnumberedPage(items=(block.at(0, body.height - block.height),), bare=True)]
