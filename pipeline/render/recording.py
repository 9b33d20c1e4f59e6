"""Pages as data, packed into a text for the manifest, so that `verify` can draw them again.

Grids and QR codes are left out. They are drawn afresh from the puzzles, by their groups' labels.
"""

import base64
import json
import string
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pipeline.colour import is_coloured
from pipeline.figure import (
    Box,
    Figure,
    Group,
    Insert,
    Item,
    Picture,
    Role,
    Row,
    Shape,
    Text,
    flatten,
)
from pipeline.files import MEGABYTE
from pipeline.render.pdf import Document
from pipeline.render.press import Press, on_media
from pipeline.render.separation import separated
from pipeline.text.fonts import Fonts

MAX_MEGABYTES = 1000  # unpacked
MAX_DEPTH = 40


class Recording(NamedTuple):
    files: Mapping[str, list[Figure]]  # whole PDF pages, with any bleed and marks
    fonts: str  # as JSON, which is quick to send to a worker


def record(documents: Mapping[str, Document], fonts: Fonts) -> str:
    packer = _Packer()
    files = {
        name: [
            packer.page(on_media(page.figure, each.press, n), each.press)
            for n, page in enumerate(each.pages, 1)
        ]
        for name, each in documents.items()
    }
    marks = [packer.plain(mark) for mark in packer.marks]
    texts = _texts([*packer.marks, *packer.lettering])
    whole = {"files": files, "marks": marks, "fonts": fonts.record(texts)}
    if packer.pdfs:
        whole["pdfs"] = [base64.b64encode(pdf).decode() for pdf in packer.pdfs]
    data = json.dumps(whole, separators=(",", ":"))
    return base64.b64encode(zlib.compress(data.encode(), 3)).decode()


def replay(packed: str) -> Recording:
    """Raises ValueError, TypeError or LookupError if it is damaged."""
    try:
        data = json.loads(
            zlib.decompressobj().decompress(base64.b64decode(packed), MAX_MEGABYTES * MEGABYTE)
        )
        pdfs = [base64.b64decode(pdf) for pdf in data.get("pdfs", ())]
        marks = [_mark(pdfs, *fields) for fields in data["marks"]]
        files = {
            name: [
                Figure(float(width), float(height), _items(items, marks, 0))
                for width, height, items in pages
            ]
            for name, pages in data["files"].items()
        }
    except (zlib.error, RecursionError) as error:
        raise ValueError(error) from None
    return Recording(files, json.dumps(data["fonts"]))


class _Packer:
    """Each different mark is stored once, and groups refer to it by its number."""

    def __init__(self) -> None:
        self.marks: dict[Item, int] = {}
        self.lettering: list[Item] = []  # that is left out, and needs more of a font than digits
        self.pdfs: dict[bytes, int] = {}  # that inserted pages come from
        self.scales: dict[Picture, float] = {}  # the largest at which each is drawn
        self.press: Press | None = None  # of the page in hand

    def page(self, figure: Figure, press: Press | None) -> list[Any]:
        self.press = press
        return [figure.width, figure.height, self.items(figure.items)]

    def items(self, items: Iterable[Item], scale: float = 1) -> list[Any]:
        packed: list[Any] = []
        for item in items:
            if isinstance(item, Group):
                inner = [] if item.label else self.items(item.items, scale * item.scale)
                self.lettering += filter(_has_letters, flatten(item.items)) if item.label else ()
                packed.append([item.x, item.y, inner, *item[3:]])
            else:
                mark: Item = (
                    item._replace(marks=tuple(item.marks)) if isinstance(item, Row) else item
                )
                if self.press and isinstance(mark, Picture):
                    # Before it is reduced, since inks do not average as RGB does.
                    (mark,) = separated([mark], self.press.max_ink)
                packed.append(self.marks.setdefault(mark, len(self.marks)))
                if isinstance(mark, Picture):
                    self.scales[mark] = max(scale, self.scales.get(mark, 0))
        return packed

    def plain(self, mark: Item) -> list[Any]:
        if isinstance(mark, Insert):
            return ["Insert", *mark[:2], self.pdfs.setdefault(mark.pdf, len(self.pdfs)), mark.page]
        if not isinstance(mark, Picture):
            return [type(mark).__name__, *mark]
        from pipeline.render.images import reduced

        jpeg = base64.b64encode(reduced(mark, self.scales[mark])).decode()
        return ["Picture", mark.box, jpeg, mark.cut]


def _has_letters(item: Item) -> bool:
    text = (
        item.text
        if isinstance(item, Text)
        else "".join(item.marks)
        if isinstance(item, Row)
        else ""
    )
    return bool(text.strip(string.digits))


def _texts(marks: Iterable[Item]) -> set[tuple[str, Role]]:
    by_role: dict[Role, set[str]] = defaultdict(set)
    for mark in marks:
        if isinstance(mark, Row):
            by_role[mark.role].update(mark.marks)
        elif isinstance(mark, Text):
            by_role[mark.role].add(mark.text)
    return {(text, role) for role, texts in by_role.items() for text in texts}


def _mark(pdfs: list[bytes], kind: str, *fields: Any) -> Item:
    if kind == "Insert":
        from pipeline.render.inserts import checked

        return checked(Insert(float(fields[0]), float(fields[1]), pdfs[fields[2]], int(fields[3])))
    if kind == "Picture":
        return Picture(Box(*fields[0]), base64.b64decode(fields[1]), *frozen(list(fields[2:])))
    kinds: dict[str, Any] = {"Shape": Shape, "Text": Text, "Row": Row}
    mark: Item = kinds[kind](*frozen(list(fields)))
    return mark


def _items(packed: list[Any], marks: list[Item], depth: int) -> tuple[Item, ...]:
    if depth > MAX_DEPTH:
        raise ValueError("groups are nested too deeply")
    return tuple(
        marks[each]
        if isinstance(each, int)
        else Group(each[0], each[1], _items(each[2], marks, depth + 1), *frozen(each[3:]))
        for each in packed
    )


def frozen(value: Any) -> Any:
    """JSON's lists as the tuples that they were."""
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def has_inserts(figures: Iterable[Figure]) -> bool:
    return any(isinstance(item, Insert) for each in figures for item in flatten(each.items))


def has_colour(figures: Iterable[Figure]) -> bool:
    """An inserted page may have some."""
    for item in flatten(item for figure in figures for item in figure.items):
        if isinstance(item, Insert):
            return True
        if isinstance(item, Picture):
            from pipeline.render.images import is_grey

            if not is_grey(item):
                return True
        elif is_coloured(getattr(item, "ink", None)) or is_coloured(getattr(item, "fill", None)):
            return True
    return False
