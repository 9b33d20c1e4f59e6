"""Packs pages into the recording that `recording.py` reads.

Each different mark is stored once, and groups refer to it by its number. Runs of pages are
recorded apart, so those numbers are filled in when the runs are joined.
"""

import base64
import json
import string
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse, islice
from typing import Any, NamedTuple, cast

from isal import isal_zlib

from pipeline.figure import Group, Insert, Item, Page, Picture, Role, Row, Shape, Text
from pipeline.render.press import Press, on_media
from pipeline.render.separation import separated
from pipeline.text.fonts import Fonts

COMPRESSION = 3
MARKS_AT_ONCE = 1000

Mark = str | Picture | Insert  # as JSON, unless that depends on the other runs

_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class RecordedRun(NamedTuple):
    packed: bytes  # lines of JSON: the pages, with %d for each mark in turn, and then the marks
    late: dict[int, Picture | Insert]  # the marks whose lines are empty
    scales: dict[Picture, float]  # the largest at which each is drawn
    texts: set[tuple[str, Role]]  # that show what is needed of the fonts


def record_run(pages: Iterable[Page], press: Press | None, first: int = 1) -> RecordedRun:
    recorder = _Recorder(press)
    figures = (on_media(page.figure, press, number) for number, page in enumerate(pages, first))
    packed = ",".join(f"[{each[0]},{each[1]},[{recorder.items(each.items)}]]" for each in figures)
    lines = "\n".join([packed, *(mark if isinstance(mark, str) else "" for mark in recorder.marks)])
    late = {at: mark for at, mark in enumerate(recorder.marks) if not isinstance(mark, str)}
    texts = set(recorder.needed_texts())
    return RecordedRun(isal_zlib.compress(lines.encode()), late, recorder.scales, texts)


def record(files: Mapping[str, Sequence[RecordedRun]], fonts: Fonts) -> str:
    packer = zlib.compressobj(COMPRESSION)
    packed = b"".join([packer.compress(part.encode()) for part in _whole(files, fonts)])
    return base64.b64encode(packed + packer.flush()).decode()


def _whole(files: Mapping[str, Sequence[RecordedRun]], fonts: Fonts) -> Iterator[str]:
    """One JSON object, in pieces, since a long book's is large."""
    numbers: dict[Mark, int] = {}
    scales: dict[Picture, float] = {}
    yield '{"files":{'
    for index, (name, runs) in enumerate(files.items()):
        yield f"{',' * bool(index)}{_json(name)}:["
        for at, run in enumerate(runs):
            pages, *lines = isal_zlib.decompress(run.packed).decode().split("\n")
            marks = (line or run.late[place] for place, line in enumerate(lines))
            own = [numbers.setdefault(mark, len(numbers)) for mark in marks]
            scales |= {each: max(run.scales[each], scales.get(each, 0)) for each in run.scales}
            yield "," * bool(at) + pages % tuple(own)
        yield "]"
    pdfs: dict[bytes, int] = {}  # that inserted pages come from
    yield '},"marks":['
    marks = (mark if isinstance(mark, str) else _late(mark, scales, pdfs) for mark in numbers)
    for first in range(0, len(numbers), MARKS_AT_ONCE):
        yield "," * bool(first) + ",".join(islice(marks, MARKS_AT_ONCE))
    texts = (text for runs in files.values() for run in runs for text in run.texts)
    yield f'],"fonts":{_json(fonts.record(texts))}'
    if pdfs:
        yield f',"pdfs":{_json([base64.b64encode(pdf).decode() for pdf in pdfs])}'
    yield "}"


def _late(mark: Picture | Insert, scales: Mapping[Picture, float], pdfs: dict[bytes, int]) -> str:
    if isinstance(mark, Insert):
        return _json(["Insert", *mark[:2], pdfs.setdefault(mark.pdf, len(pdfs)), mark.page])
    from pipeline.render.images import reduced

    jpeg = base64.b64encode(reduced(mark, scales[mark])).decode()
    return _json(["Picture", mark.box, jpeg, mark.cut])


class _Recorder:
    def __init__(self, press: Press | None) -> None:
        self.press = press
        self.marks: list[Mark] = []
        self.scales: dict[Picture, float] = {}
        self.texts: dict[Role, set[str]] = defaultdict(set)
        self.left_out: dict[Role, set[str]] = defaultdict(set)  # the texts of labelled groups
        self.shared: dict[tuple[int, float], tuple[str, list[Mark], object]] = {}

    def items(self, items: Iterable[Item], scale: float = 1) -> str:
        packed = []
        for item in items:
            if isinstance(item, Group):
                packed.append(self._group(item, scale * item.scale))
                continue
            packed.append("%d")
            if isinstance(item, Text):
                self.texts[item.role].add(item.text)
                before, after = _around_text(item.x, item.y, item[3:])
                self.marks.append(before + _json(item.text) + after)
            elif isinstance(item, Shape):
                self.marks.append(_shape(item))
            elif isinstance(item, Row):
                self.texts[item.role].update(item.marks)
                self.marks.append(_json(["Row", *item._replace(marks=list(item.marks))]))
            else:
                self.marks.append(self._picture(item, scale) if isinstance(item, Picture) else item)
        return ",".join(packed)

    def needed_texts(self) -> Iterator[tuple[str, Role]]:
        """Digits in grids are always provided for, and plain text needs only its characters."""
        for role, texts in self.left_out.items():
            self.texts[role].update(text for text in texts if text.strip(string.digits))
        for role, texts in self.texts.items():
            characters = set("".join(filter(str.isascii, texts)))
            yield from ((text, role) for text in characters.union(filterfalse(str.isascii, texts)))

    def _group(self, group: Group, scale: float) -> str:
        x, y, items, shared, own_scale, turn, label = group
        before, between = _frame(x, y, shared, own_scale, turn)
        if label:
            _gather_texts(items, self.left_out)
            return f"{before}{between}{','.join(map(_field, label)).replace('%', '%%')}]]"
        return f"{before}{(self._shared if shared else self.items)(items, scale)}{between}]]"

    def _shared(self, items: tuple[Item, ...], scale: float) -> str:
        if known := self.shared.get((id(items), scale)):
            self.marks += known[1]
            return known[0]
        first, packed = len(self.marks), self.items(items, scale)
        self.shared[id(items), scale] = packed, self.marks[first:], items  # kept, and so is its id
        return packed

    def _picture(self, picture: Picture, scale: float) -> Picture:
        if self.press:  # before it is reduced, since inks do not average as RGB does
            picture = cast(Picture, separated([picture], self.press.max_ink)[0])
        self.scales[picture] = max(scale, self.scales.get(picture, 0))
        return picture


@lru_cache(1024)
def _around_text(x: float, y: float, style: tuple[Any, ...]) -> tuple[str, str]:
    """Most of a book's marks are captions, which differ only in their words."""
    return f'["Text",{_field(x)},{_field(y)},', f",{_field(style)[1:]}"


@lru_cache(1024)
def _shape(shape: Shape) -> str:
    outline, *style, soft = shape
    segments = ",".join(map(_field, outline))
    return f'["Shape",[{segments}],{",".join(map(_field, style))},{_json(soft)}]'


@lru_cache(1024)
def _frame(x: float, y: float, shared: bool, scale: float, turn: float) -> tuple[str, str]:
    """What comes before a group's items, and between them and its label."""
    place, change = (",".join(map(_field, each)) for each in ((x, y), (scale, turn)))
    return f"[{place},[", f"],{_json(shared)},{change},["


@lru_cache(4096)
def _field(value: Any) -> str:
    """Numbers are all floats, since 1 and 1.0 are one key and the first to come would decide."""
    if isinstance(value, tuple):
        return f"[{','.join(map(_field, value))}]"
    return str(value + 0.0) if isinstance(value, int | float) else _json(value)


def _gather_texts(items: Iterable[Item], texts: Mapping[Role, set[str]]) -> None:
    for item in items:
        if isinstance(item, Row):
            texts[item.role].update(item.marks)
        elif isinstance(item, Text):
            texts[item.role].add(item.text)
        elif isinstance(item, Group):
            _gather_texts(item.items, texts)
