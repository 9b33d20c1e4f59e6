"""The front as a book's first page. It counts as one, so a page's number is its PDF page."""

from dataclasses import dataclass, replace

from pipeline.book.frame import Frame
from pipeline.book.model import Book, DrawnPage
from pipeline.book.pages import UnnumberedPage
from pipeline.figure import Figure, Page


@dataclass(frozen=True)
class FirstPage:
    """Keeps the place. With facing pages, a blank reverse keeps the rest on their sides."""

    has_reverse: bool

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        return [UnnumberedPage(bare=True) for _ in range(1 + self.has_reverse)]


def fronted(book: Book, front: Figure) -> Book:
    return replace(book, drawn=[DrawnPage(Page(front)), *book.drawn[1:]])
