"""The fonts of a PDF, made of just the clusters that it shows.

Each cluster is one glyph with its own text, so every script can be searched and copied, and
any font, variable or not, is embedded as plain TrueType.
"""

from functools import lru_cache
from typing import NamedTuple

from pipeline.render.pdf.truetype import REACH, UNITS, Glyph, glyph_of
from pipeline.text.face import Cluster, Face

PRINTABLE, SPARE_CODES = range(32, 127), range(128, 256)


class Typeface(NamedTuple):
    name: str
    weight: float
    tracking: float


class Letter(NamedTuple):
    glyph: Glyph
    width: float  # in thousandths of an em, with the tracking, so that a word has no gaps
    text: str


class Subset(NamedTuple):
    """One font of the PDF, with a byte for each letter. ASCII characters keep their codes."""

    typeface: Typeface
    letters: dict[int, Letter]

    def add(self, letter: Letter) -> int | None:
        code: int | None = ord(letter.text) if len(letter.text) == 1 else None
        if code not in PRINTABLE or code in self.letters:
            code = next((each for each in SPARE_CODES if each not in self.letters), None)
        if code:
            self.letters[code] = letter
        return code

    def can_take(self, other: "Subset") -> bool:
        """Whether one font can stand for both."""
        pairs = other.letters.items()
        return self.typeface == other.typeface and all(
            self.letters.get(code, letter) == letter for code, letter in pairs
        )


class Code(NamedTuple):
    font: str
    digits: str  # in hexadecimal
    width: float


class Embedding:
    """Gives clusters their codes, as they come."""

    def __init__(self) -> None:
        self.subsets: dict[str, Subset] = {}
        self._names: dict[tuple[Face, float], list[str]] = {}
        self.code = lru_cache(None)(self._code)

    def _code(self, cluster: Cluster, tracking: float) -> Code:
        face, letter = cluster.face, _letter(cluster, tracking)
        names = self._names.setdefault((face, tracking), [])
        for name in names:
            if code := self.subsets[name].add(letter):
                break
        else:
            names.append(name := f"/F{len(self.subsets) + 1}")
            self.subsets[name] = Subset(Typeface(face.name, face.weight, tracking), {})
            code = self.subsets[name].add(letter)
        return Code(name, f"{code:02x}", letter.width)


@lru_cache(4096)
def _letter(cluster: Cluster, tracking: float) -> Letter:
    units = min(max(0, round((cluster.width + tracking) * UNITS)), REACH)
    return Letter(glyph_of(cluster.outline()), units * 1000 / UNITS, cluster.text)
