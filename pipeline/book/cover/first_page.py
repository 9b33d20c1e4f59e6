"""The front as a book's first page. It counts as one, so a page's number is its PDF page."""

from dataclasses import dataclass, replace

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage
from pipeline.book.pagination import Pagination
from pipeline.figure import Figure


@dataclass(frozen=True)
class FirstPage:
    """Keeps the place. With facing pages, a blank reverse keeps the rest on their sides."""

    has_reverse: bool

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        return [UnnumberedPage(bare=True) for _ in range(1 + self.has_reverse)]


def fronted(pagination: Pagination, front: Figure) -> Pagination:
    first = UnnumberedPage(items=front.items, bare=True, on_trim=True)
    return replace(pagination, pages=[first, *pagination.pages[1:]])
