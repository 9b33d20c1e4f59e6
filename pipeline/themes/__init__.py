"""A theme is data: fonts, colours, line weights, and a choice among a few drawn arrangements."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import blaming
from pipeline.figure import Rgb

FOLDER = Path(__file__).parent
NAMES = ("classic", "friendly", "elegant", "modern", "playful")


class Named(NamedTuple):
    """A built-in thing's name or a file's, and where it was written."""

    text: str
    folder: Path = Path()
    file: str = ""
    line: int = 0

    @property
    def path(self) -> Path:
        return self.folder / self.text

    def blaming(self) -> AbstractContextManager[None]:
        return blaming(self.file, self.line)


class Theme(NamedTuple):
    """The defaults are the classic theme. classic.yaml lists the choices."""

    name: str = NAMES[0]
    fonts: Mapping[str, Mapping[str, Named]] = {}  # by use, then by weight
    colours: Mapping[str, Rgb] = {}
    motif: Named | None = None
    logo: Named | None = None
    greys: str = "solid"
    corners: str = "square"
    line_weight: float = 1
    text_size: float = 10.5
    heads: str = "ruled"
    captions: str = "plain"
    levels: str = "dots"
    display: str = "plain"
    instructions: str = "compact"
    answers: str = "even"
    voice: str = "terse"
    cover_template: str = "tiles"
    openers: bool = False
    shaded_boxes: bool = False
    time_line: bool = False
    footer: str = ""
    page_references: bool = True
    right_hand_starts: bool | None = None  # by default, for a printer
    notes_pages: bool = True


def theme_file(name: str) -> Path:
    return FOLDER / f"{name}.yaml"
