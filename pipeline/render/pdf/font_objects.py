"""A font's subset as the objects of a PDF."""

import hashlib
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pipeline.render.pdf.embedding import Letter, Subset, Typeface
from pipeline.render.pdf.objects import DEFLATED, Objects
from pipeline.render.pdf.truetype import UNITS, font_of

SYMBOLIC = 4
MAX_MAPPINGS = 100  # in one block of a ToUnicode map


class _Packed(NamedTuple):
    """Its streams are compressed."""

    font: str
    descriptor: str
    program: bytes
    program_length: int
    text_map: bytes


def font_entries(objects: Objects, subset: Subset, index: int) -> str:
    """Adds the objects that they refer to. The index keeps like subsets' names apart."""
    packed = _packed(index, subset.typeface, tuple(sorted(subset.letters.items())))
    program = objects.add_stream(f"{DEFLATED}/Length1 {packed.program_length}", packed.program)
    descriptor = objects.add(f"<<{packed.descriptor}/FontFile2 {program}>>")
    text_map = objects.add_stream(DEFLATED, packed.text_map)
    return f"{packed.font}/FontDescriptor {descriptor}/ToUnicode {text_map}"


@lru_cache(64)  # small PDFs in a run, as of dailies, mostly have the same subsets
def _packed(index: int, typeface: Typeface, letters: tuple[tuple[int, Letter], ...]) -> _Packed:
    widths = {code: letter.width for code, letter in letters}
    program, bounds = font_of(
        {code: (letter.glyph, round(letter.width * UNITS / 1000)) for code, letter in letters}
    )
    digest = hashlib.sha256(b"%b%d" % (program, index)).digest()
    name = f"/{''.join(chr(65 + byte % 26) for byte in digest[:6])}+{typeface.name[:60]}"
    first, last = min(widths), max(widths)
    every_width = " ".join(f"{widths.get(code, 0):g}" for code in range(first, last + 1))
    box = " ".join(str(round(edge * 1000 / UNITS)) for edge in bounds)
    return _Packed(
        f"/Type/Font/Subtype/TrueType/BaseFont{name}"
        f"/FirstChar {first}/LastChar {last}/Widths[{every_width}]",
        f"/Type/FontDescriptor/FontName{name}/Flags {SYMBOLIC}/FontBBox[{box}]/Ascent 800"
        f"/Descent -200/CapHeight 720/ItalicAngle 0/StemV {round(typeface.weight / 5)}",
        zlib.compress(program),
        len(program),
        zlib.compress(_text_map({code: letter.text for code, letter in letters})),
    )


def _text_map(texts: Mapping[int, str]) -> bytes:
    pairs = [f"<{code:02x}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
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
