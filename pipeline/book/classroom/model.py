"""What goes into a class pack, and what comes out."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.frame import PageSetup
from pipeline.book.misfit import Misfit
from pipeline.book.model import Book, Listing, Placement
from pipeline.errors import Problem


class Handout(NamedTuple):
    pupil: str  # empty for a sheet to write a name on
    listings: list[Listing]
    group: str = ""
    large_print: bool = False
    titles: Sequence[str] = ()  # of each listing's section
    origin: tuple[str, int] = ("", 0)  # the file and the line that have the name
    owner: str = ""  # whose puzzles it has, in the ledger
    sections: Sequence[int] = ()  # of each listing, among those of all the rounds

    def misfit(self, cause: str) -> Misfit:
        return Misfit(Problem(cause, "", *self.origin))


class Pack(NamedTuple):
    handouts: Sequence[Handout]  # in the order in which they are handed out
    setup: PageSetup
    subtitle: str = ""
    week: int = 0
    rules: bool | None = None
    shared: bool = False  # all of a group have the same puzzles
    halved: bool = False  # two sheets to a page
    per_page: int | None = None
    solutions_per_page: int | None = None

    @property
    def title(self) -> str:
        return self.setup.furniture.title


class Printed(NamedTuple):
    book: Book
    placements: Sequence[Sequence[Placement]]  # for each handout, of each of its listings
