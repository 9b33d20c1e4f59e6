"""The fonts of a PDF, made of just the clusters that it shows.

Each cluster is one glyph with its own text, so every script can be searched and copied, and
ReportLab, which reads only static TrueType, need not read a font at all.
"""

import hashlib
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pikepdf import Name, Object, Pdf

from pipeline.render.pdf.truetype import REACH, UNITS, Glyph, font_of, glyph_of
from pipeline.text.face import Cluster, Face

SYMBOLIC = 4
MAX_MAPPINGS = 100  # in one block of a ToUnicode map


class Subset:
    """One font of the PDF, with a byte for each cluster. ASCII characters keep their codes."""

    def __init__(self, name: str, face: Face, tracking: float) -> None:
        self.name, self.face, self.tracking = name, face, tracking
        self.clusters: dict[int, Cluster] = {}
        self.free = iter(range(128, 256))

    def add(self, cluster: Cluster) -> int | None:
        code = ord(cluster.text) if len(cluster.text) == 1 else 0
        if not 32 <= code < 127 or code in self.clusters:
            code = next(self.free, 0)
        if code:
            self.clusters[code] = cluster
        return code or None

    def width(self, cluster: Cluster) -> float:
        """In thousandths of an em. With the tracking in it, readers find no gaps in a word."""
        units = round((cluster.width + self.tracking) * UNITS)
        return min(max(0, units), REACH) * 1000 / UNITS


class Embedding:
    def __init__(self) -> None:
        self.subsets: list[Subset] = []
        self._codes: dict[tuple[Cluster, float], tuple[str, str, float]] = {}

    def code(self, cluster: Cluster, tracking: float) -> tuple[str, str, float]:
        """Its font's name, its code in hexadecimal, and its width."""
        key = cluster, tracking
        while key not in self._codes:  # twice at most, since a new subset has room
            for subset in self.subsets:
                suits = subset.face is cluster.face and subset.tracking == tracking
                if suits and (code := subset.add(cluster)):
                    self._codes[key] = subset.name, f"{code:02x}", subset.width(cluster)
                    break
            else:
                self.subsets.append(Subset(f"/F{len(self.subsets) + 1}", cluster.face, tracking))
        return self._codes[key]

    def write(self, pdf: Pdf, fonts: Object) -> None:
        for subset in self.subsets:
            fonts[subset.name] = pdf.make_indirect(_font(pdf, subset))


class Packed(NamedTuple):
    """A subset as a PDF holds it. Its streams are compressed."""

    name: str
    font: bytes
    descriptor: bytes
    program: bytes
    program_length: int
    text_map: bytes


def _font(pdf: Pdf, subset: Subset) -> Object:
    entries = tuple(
        (code, each, subset.width(each)) for code, each in sorted(subset.clusters.items())
    )
    packed = _packed(subset.name, subset.face, entries)
    font, descriptor = Object.parse(packed.font), Object.parse(packed.descriptor)
    font["/BaseFont"] = descriptor["/FontName"] = Name(packed.name)
    descriptor["/FontFile2"] = pdf.make_stream(
        packed.program, Filter=Name.FlateDecode, Length1=packed.program_length
    )
    font["/FontDescriptor"] = pdf.make_indirect(descriptor)
    font["/ToUnicode"] = pdf.make_stream(packed.text_map, Filter=Name.FlateDecode)
    return font


@lru_cache(64)  # small PDFs in a run, as of dailies, mostly have the same subsets
def _packed(key: str, face: Face, entries: tuple[tuple[int, Cluster, float], ...]) -> Packed:
    """From each code in order, its cluster and its width."""
    widths = {code: width for code, _, width in entries}
    program, bounds = font_of(
        {code: (_glyph(cluster), round(width * UNITS / 1000)) for code, cluster, width in entries}
    )
    digest = hashlib.sha256(program + key.encode()).digest()
    first, last = min(widths), max(widths)
    every_width = " ".join(f"{widths.get(code, 0):g}" for code in range(first, last + 1))
    box = " ".join(str(round(edge * 1000 / UNITS)) for edge in bounds)
    font = f"/Type/Font/Subtype/TrueType/FirstChar {first}/LastChar {last}/Widths[{every_width}]"
    descriptor = (
        f"/Type/FontDescriptor/Flags {SYMBOLIC}/FontBBox[{box}]/Ascent 800/Descent -200"
        f"/CapHeight 720/ItalicAngle 0/StemV {round(face.weight / 5)}"
    )
    return Packed(
        f"/{''.join(chr(65 + byte % 26) for byte in digest[:6])}+{face.name[:60]}",
        f"<<{font}>>".encode(),
        f"<<{descriptor}>>".encode(),
        zlib.compress(program),
        len(program),
        zlib.compress(_text_map({code: cluster for code, cluster, _ in entries})),
    )


def _text_map(clusters: Mapping[int, Cluster]) -> bytes:
    pairs = [f"<{code:02x}> <{c.text.encode('utf-16-be').hex()}>" for code, c in clusters.items()]
    blocks = (pairs[start : start + MAX_MAPPINGS] for start in range(0, len(pairs), MAX_MAPPINGS))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <ff> endcodespacerange",
        *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()


@lru_cache(4096)
def _glyph(cluster: Cluster) -> Glyph:
    return glyph_of(cluster.outline())
