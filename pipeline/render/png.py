"""Packs pixels as a PNG.

Pillow would do, but it tries every filter on every row, which takes three times as long as drawing
a grid and makes line art no smaller.
"""

from struct import pack, unpack
from typing import NamedTuple

from isal import isal_zlib

from pipeline.figure import INCH, MM

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_TYPES = {1: 0, 3: 2, 4: 6}  # by the bytes of a pixel: grey, RGB and RGBA
ZLIB_HEADER, LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # an empty block ends the stream
BARE = -15  # asks for blocks with no header or checksum
WHITE = b"\xff"
DEPTH, LEVEL, METRE = 8, 2, 1


class Packed(NamedTuple):
    """Compressed rows, which more may follow."""

    width: int
    height: int
    channels: int
    blocks: bytes = b""
    checksum: int = 1

    def to_png(self, dpi: float) -> bytes:
        header = pack(">2I2B3x", self.width, self.height, DEPTH, COLOUR_TYPES[self.channels])
        per_metre = round(dpi / INCH * 1000 * MM)
        chunks = {
            b"IHDR": header,
            b"pHYs": pack(">2IB", per_metre, per_metre, METRE),
            b"IDAT": ZLIB_HEADER + self.blocks + LAST_BLOCK + pack(">I", self.checksum),
            b"IEND": b"",
        }
        return SIGNATURE + b"".join(_chunk(*each) for each in chunks.items())


class Pixels:
    """White at first, and as a PNG packs them: before each row is a zero, for "not filtered"."""

    def __init__(self, width: int, height: int, channels: int) -> None:
        self.width, self.height, self.channels = width, height, channels
        self.stride = 1 + width * channels
        self.data = bytearray(b"\0" + WHITE * (self.stride - 1)) * (height + 1)  # one row to spare

    def take(self, packed: memoryview) -> None:
        """From rows with nothing between them."""
        length = self.stride - 1
        for row in range(self.height):
            start = row * self.stride + 1
            self.data[start : start + length] = packed[row * length : (row + 1) * length]

    def packed(self, above: Packed | None = None) -> Packed:
        """With any rows that come before these."""
        rows = memoryview(self.data)[: -self.stride]
        packer = isal_zlib.compressobj(LEVEL, wbits=BARE)
        blocks = packer.compress(rows) + packer.flush(isal_zlib.Z_FULL_FLUSH)
        above = above or Packed(self.width, 0, self.channels)
        return above._replace(
            height=above.height + self.height,
            blocks=above.blocks + blocks,
            checksum=isal_zlib.adler32(rows, above.checksum),
        )


def size_of(png: bytes) -> tuple[int, int] | None:
    """In pixels, from its header."""
    return unpack(">2I", png[16:24]) if png.startswith(SIGNATURE) and len(png) >= 24 else None


def _chunk(tag: bytes, data: bytes) -> bytes:
    return pack(">I", len(data)) + tag + data + pack(">I", isal_zlib.crc32(tag + data))
