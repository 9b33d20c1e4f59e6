"""The parts that the publisher's files become."""

from functools import partial
from typing import TYPE_CHECKING

from pipeline.book.blocks import scaled_into
from pipeline.book.pagination import Pagination
from pipeline.book.parts import Part
from pipeline.config.page_entries import SUFFIXES, PageEntry
from pipeline.config.page_lists import all_entries
from pipeline.config.plan import Config
from pipeline.errors import InputError, Keys, Problem, listed, refuse
from pipeline.figure import Group, Insert
from pipeline.files import read_bytes
from pipeline.pictures import load_picture, picture_notes
from pipeline.printers import Printer
from pipeline.products.own.files import MAX_MEGABYTES, copyright_text, naming, path_of, read_prose
from pipeline.products.own.print_rules import Breach, PrintRules, fit_advice, size_in_mm

if TYPE_CHECKING:
    from pipeline.book.parts.own import PdfSheet, PicturePage
    from pipeline.render.inserts import ReadPage

SAME_SIZE = 1.0  # points
LIKE_SHAPE = 1.2  # one page's proportions over another's, up to which it is fitted unasked


class OwnPages:
    """Every file is read at once, and held to the printer's rules when it has its page."""

    def __init__(self, config: Config, printer: Printer | None, *, colour: bool) -> None:
        self.config, self.printer, self.colour = config, printer, colour
        self.trim = printer.trim if printer else config.settings.page.size
        self.parts: dict[Keys, Part] = {}
        self._pictures: list[tuple[Keys, str, PicturePage]] = []
        self.notes: list[Problem] = []
        self._read: dict[int, tuple[Keys, PageEntry, ReadPage]] = {}  # by the identity of inserts
        problems: list[Problem] = []
        for keys, entry in all_entries(config.settings):
            try:
                if entry.kind in SUFFIXES:
                    self.parts[keys] = self._part(keys, entry)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(*problems)
        self.copyright = copyright_text(config, colour=colour)
        self.notes += self.copyright.notes if self.copyright else ()

    def _part(self, keys: Keys, entry: PageEntry) -> Part:
        from pipeline.book.parts.own import PdfPages, PicturePage, ProsePages

        path = path_of(self.config, entry.file)
        if entry.kind == "prose":
            prose = read_prose(self.config, keys, entry.file, colour=self.colour)
            self.notes += prose.notes
            return ProsePages(prose, entry.title)
        with naming(self.config, keys, path):
            if entry.kind == "picture":
                self.notes += [self.config.source.problem(keys, n) for n in picture_notes(path)]
                figure = load_picture(path, colour=self.colour)
                picture = PicturePage(partial(scaled_into, figure), entry.title)
                self._pictures.append((keys, entry.file, picture))
                return picture
            from pipeline.render.inserts import read_pdf

            data = read_bytes(path, MAX_MEGABYTES)
            pages, was_repaired = read_pdf(data, entry.pages, for_press=bool(self.printer))
            sheets = [self._sheet(keys, entry, page) for page in pages]
        if was_repaired:
            cause = f"{path}: This PDF is damaged, and was read as far as could be."
            self.notes.append(self.config.source.problem(keys, cause, "Check its pages."))
        return PdfPages(sheets, entry.title)

    def _sheet(self, keys: Keys, entry: PageEntry, page: "ReadPage") -> "PdfSheet":
        from pipeline.book.parts.own import PdfSheet

        insert, (width, height) = Insert(*page.insert), self.trim  # a file may be listed twice
        self._read[id(insert)] = keys, entry, page
        is_same = max(abs(insert.width - width), abs(insert.height - height)) <= SAME_SIZE
        if not (is_same or entry.fit):
            shape = insert.width / insert.height * height / width
            if entry.fit is False or max(shape, 1 / shape) > LIKE_SHAPE:
                own, wanted = size_in_mm(insert.width, insert.height), size_in_mm(width, height)
                raise refuse(
                    f"Page {page.number} is {own}, not {wanted}.",
                    f"Save it at the book's size, or {fit_advice(entry)}.",
                )
        return PdfSheet(insert, page.ink, bool(entry.fit) or not is_same)

    def check(self, pagination: Pagination) -> list[str]:
        """Raises every breach at once, or gives the notes."""
        refusals, notes = list[Problem](), list(self.notes)
        for (keys, name, breach), numbers in self._breaches(pagination).items():
            where = f", page{'s' * (len(numbers) > 1)} {listed(numbers, 'and')}" * bool(numbers)
            cause = f"{path_of(self.config, name)}{where}: {breach.cause}"
            problem = self.config.source.problem(keys, cause, breach.mend)
            (refusals if breach.is_refused else notes).append(problem)
        if refusals:
            raise InputError(*refusals)
        return list(dict.fromkeys(map(str, notes)))

    def _breaches(self, pagination: Pagination) -> dict[tuple[Keys, str, Breach], list[int]]:
        """Each with its setting and its file, and the pages of that file which have it."""
        rules = PrintRules(self.printer, pagination.frame, self.colour)
        found: dict[tuple[Keys, str, Breach], list[int]] = {}
        for number, page in enumerate(pagination.pages, 1):
            for group in page.items[:1]:
                if isinstance(group, Group) and group.items and id(group.items[0]) in self._read:
                    keys, entry, read = self._read[id(group.items[0])]
                    breaches = [*rules.of_pdf_page(entry, read, group.scale)]
                    breaches += rules.of_margins(entry, read, number) if page.on_trim else []
                    for breach in breaches:
                        found.setdefault((keys, entry.file, breach), []).append(read.number)
        for keys, name, part in self._pictures:
            found |= {(keys, name, each): [] for each in rules.of_picture(part)}
        return found
