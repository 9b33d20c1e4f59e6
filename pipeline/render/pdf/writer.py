"""Joins painted runs into one file. What several runs use is stored once."""

import datetime as dt
import string
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from pipeline.render.pdf.embedding import Subset
from pipeline.render.pdf.font_objects import font_entries
from pipeline.render.pdf.objects import DEFLATED, Objects, Reference
from pipeline.render.pdf.painter import External, Form, Jpeg
from pipeline.render.pdf.runs import PaintedPage, PaintedRun, names_in
from pipeline.render.press import Press

if TYPE_CHECKING:
    from pipeline.render.pdf.copying import Copier

FORM_REACH = 4000  # a shared group's bounding box, which need only be large enough
FORM = f"/Type/XObject/Subtype/Form/BBox[-{FORM_REACH} -{FORM_REACH} {FORM_REACH} {FORM_REACH}]"
CONDITIONS = {"CGATS TR 001": "SWOP, coated paper", "FOGRA39": "ISO 12647-2 offset, coated paper"}
UNDATED = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)


class Info(NamedTuple):
    title: str
    author: str = ""
    language: str = "en"
    date: dt.datetime = UNDATED


class Writer:
    def __init__(self) -> None:
        self.objects = objects = Objects()
        self.tree, self.count = objects.reserve(), 0
        self.pages: dict[int, Reference] = defaultdict(objects.reserve)  # links may lead ahead
        self.bookmarks: list[tuple[str, Reference]] = []
        self.fonts: dict[Reference, Subset] = {}
        self.add_once = cache(objects.add)
        self.externals: dict[tuple[External, Reference], Reference] = {}

    def add(self, run: PaintedRun) -> None:
        known: dict[str, Reference] = {}
        for page in run.pages:
            content = self.objects.add_stream(DEFLATED * run.is_compressed, page.content)
            resources = self._resources(run, page.names, known)
            self._add_page(page, f"/Contents {content}/Resources {resources}")

    def to_bytes(self, info: Info, press: Press | None) -> bytes:
        objects = self.objects
        for index, (reference, subset) in enumerate(self.fonts.items()):
            objects.fill(reference, f"<<{font_entries(objects, subset, index)}>>")
        kids = " ".join(self.pages[number] for number in range(1, self.count + 1))
        objects.fill(self.tree, f"<</Type/Pages/Count {self.count}/Kids[{kids}]>>")
        own = self._intent(press.condition) if press else f"/Lang{objects.string(info.language)}"
        catalogue = f"<</Type/Catalog/Pages {self.tree}{self._outline()}{own}>>"
        return objects.to_bytes(catalogue, self._description(info, is_for_press=bool(press)))

    def _add_page(self, page: PaintedPage, entries: str) -> None:
        self.count += 1
        reference = self.pages[self.count]
        if page.links:
            entries += f"/Annots[{' '.join([self._link(*each) for each in page.links])}]"
        if page.bookmark:
            self.bookmarks.append((page.bookmark, reference))
        self.objects.fill(reference, f"<</Type/Page/Parent {self.tree}{page.boxes}{entries}>>")

    def _link(self, area: str, target: int | str) -> Reference:
        if isinstance(target, int):
            action = f"/Dest[{self.pages[target]}/Fit]"
        else:  # a PDF holds an address in ASCII
            action = f"/A<</S/URI/URI{self.objects.string(quote(target, string.punctuation))}>>"
        return self.objects.add(f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect{area}{action}>>")

    def _resources(
        self, run: PaintedRun, names: Sequence[str], known: dict[str, Reference]
    ) -> Reference:
        """`known` keeps what the run's names have come to stand for."""
        fonts = externals = ""
        for name in names:
            if name not in known:
                known[name] = self._named(run, name, known)
            if name in run.fonts:
                fonts += f"{name} {known[name]}"
            else:
                externals += f"{name} {known[name]}"
        entries = fonts and f"/Font<<{fonts}>>", externals and f"/XObject<<{externals}>>"
        return self.add_once(f"<<{''.join(entries)}>>")

    def _named(self, run: PaintedRun, name: str, known: dict[str, Reference]) -> Reference:
        if name in run.fonts:
            return self._font(run.fonts[name])
        external, resources = run.externals[name], ""
        if isinstance(external, Form):
            resources = self._resources(run, names_in(external.operators), known)
        if (external, resources) not in self.externals:
            self.externals[external, resources] = self._add_external(external, resources)
        return self.externals[external, resources]

    def _font(self, subset: Subset) -> Reference:
        alike = (reference for reference, own in self.fonts.items() if own.can_take(subset))
        reference = next(alike, None) or self.objects.reserve()
        self.fonts.setdefault(reference, subset._replace(letters={})).letters.update(subset.letters)
        return reference

    def _add_external(self, external: External, resources: Reference) -> Reference:
        if isinstance(external, Form):
            entries = f"{FORM}/Resources {resources}{DEFLATED}"
            return self.objects.add_stream(entries, zlib.compress(external.operators))
        if isinstance(external, Jpeg):
            return self.objects.add_jpeg(external.data)
        return self._copier.copy(external)

    @cached_property
    def _copier(self) -> "Copier":
        from pipeline.render.pdf.copying import Copier

        return Copier(self.objects)

    def _outline(self) -> str:
        if not self.bookmarks:
            return ""
        objects = self.objects
        root, items = objects.reserve(), [objects.reserve() for _ in self.bookmarks]
        for index, (title, page) in enumerate(self.bookmarks):
            entries = f"/Title{objects.string(title)}/Parent {root}/Dest[{page}/Fit]"
            entries += f"/Prev {items[index - 1]}" if index else ""
            entries += f"/Next {items[index + 1]}" if index + 1 < len(items) else ""
            objects.fill(items[index], f"<<{entries}>>")
        ends = f"/First {items[0]}/Last {items[-1]}"
        objects.fill(root, f"<</Type/Outlines/Count {len(items)}{ends}>>")
        return f"/Outlines {root}"

    def _intent(self, condition: str) -> str:
        texts = {
            "OutputConditionIdentifier": condition,
            "RegistryName": "http://www.color.org",
            "Info": CONDITIONS[condition],
        }
        return f"/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX{self._entries(texts)}>>]"

    def _description(self, info: Info, *, is_for_press: bool) -> str:
        stamp = info.date.strftime("D:%Y%m%d%H%M%S+00'00'")
        texts = {
            "Title": info.title,
            "Creator": "puzzlepress",
            "Producer": "puzzlepress, with ReportLab",
            "CreationDate": stamp,
            "ModDate": stamp,
        }
        if info.author:
            texts["Author"] = info.author
        if is_for_press:
            texts |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
        return f"<<{self._entries(texts)}/Trapped/False>>"

    def _entries(self, texts: Mapping[str, str]) -> str:
        return "".join(f"/{key}{self.objects.string(text)}" for key, text in texts.items())
