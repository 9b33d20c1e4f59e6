"""Writes pages as a PowerPoint file, whose shapes and text can be moved and edited."""

import io
import zipfile
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pptx import Presentation

from pipeline.figure import Figure
from pipeline.render.pdf import Info
from pipeline.render.slides.markup import emu
from pipeline.render.slides.slide import SlideWriter
from pipeline.render.slides.text import TextWriter
from pipeline.storage.archive import zipped
from pipeline.text.fonts import Fonts

BLANK_LAYOUT = "Blank"
END_OF_SHAPES = b"</p:spTree>"
MAX_PROPERTY = 255  # characters


class Deck(NamedTuple):
    data: bytes
    fonts: list[str]  # the families that it names, and does not hold


def to_pptx(
    figures: Sequence[Figure], fonts: Fonts, info: Info, drawn: Callable[[int], None]
) -> Deck:
    """One slide for each figure, at the first one's size. `drawn` is told how many are done."""
    deck, text = _blank_deck(figures[0], info), TextWriter(fonts)
    shapes: dict[Any, bytes] = {}  # as elements they would take ten times the memory
    for number, figure in enumerate(figures, 1):
        slide = deck.slides.add_slide(deck.slide_layouts[0])
        shapes[slide.part] = "".join(SlideWriter(slide.part, text).shapes(figure.items)).encode()
        drawn(number)
    deck.save(output := io.BytesIO())
    with zipfile.ZipFile(output) as archive:  # again, without the time of day
        files = {name: archive.read(name) for name in archive.namelist()}
    for name, own in ((part.partname.membername, own) for part, own in shapes.items()):
        files[name] = files[name].replace(END_OF_SHAPES, own + END_OF_SHAPES)
    return Deck(zipped(files), sorted(text.families))


def _blank_deck(size: Figure, info: Info) -> Any:
    deck: Any = Presentation()
    deck.slide_width, deck.slide_height = emu(size.width), emu(size.height)
    deck.element.sldSz.attrib.pop("type", None)
    for layout in [each for each in deck.slide_layouts if each.name != BLANK_LAYOUT]:
        deck.slide_layouts.remove(layout)
    for part in (deck.part, deck.part.package):
        for name, link in list(part._rels.items()):
            if link.reltype.endswith(("/thumbnail", "/printerSettings")):  # the template's own
                part.drop_rel(name)
    about = deck.core_properties
    about.title, about.author = info.title[:MAX_PROPERTY], info.author[:MAX_PROPERTY]
    about.language, about.comments, about.last_modified_by = info.language, "", "puzzlepress"
    about.created = about.modified = info.date.replace(tzinfo=None)
    return deck
