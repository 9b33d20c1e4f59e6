"""Opens a font for HarfBuzz, and refuses one that cannot be printed."""

import io
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from pipeline.errors import refuse
from pipeline.figure import Outline, Segment
from pipeline.files import read_bytes
from pipeline.text.sources import CJK, local_fonts, packaged_path

MAX_MEGABYTES = 100
MAX_MEMBERS = 200
NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
BITMAP_TABLES = {"CBDT", "EBDT", "bdat", "sbix"}
USE_ANOTHER = "Use a TrueType or OpenType font (.ttf, .otf or .ttc)."
# The OS/2 table's fsType: the licence's four bits, and the bans on subsets and on outlines.
LICENCE, RESTRICTED, BANS = 0x000F, 0x0002, 0x0300


def open_font(source: Path | str | bytes) -> hb.Blob:
    if isinstance(source, bytes):
        return hb.Blob(source)
    if isinstance(source, str):
        return _mapped(packaged_path(source))
    return _users(source, version_of(source))


def version_of(source: Path | str | bytes) -> tuple[int, int] | None:
    """What changes when a user replaces a file."""
    try:
        status = source.stat() if isinstance(source, Path) else None
    except (OSError, ValueError):
        return None
    return status and (status.st_mtime_ns, status.st_size)


def member_count(source: Path | str | bytes) -> int:
    return min(hb.Face(open_font(source)).count, MAX_MEMBERS)


def open_member(source: Path | str | bytes, member: int) -> hb.Face:
    face = hb.Face(open_font(source), member)
    if isinstance(source, Path):
        _check_member(face, source)
    return face


@cache
def _mapped(path: Path) -> hb.Blob:
    return hb.Blob.from_file_path(path)


@lru_cache(16)
def _users(path: Path, _version: object) -> hb.Blob:
    if path.name == CJK[1] and any(path == file.source for file in local_fonts().cjk):
        return _mapped(path)
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith((b"wOFF", b"wOF2")):
        raise refuse("This is a font for web pages (WOFF).", USE_ANOTHER, path)
    if not _is_whole(data):
        raise refuse("This is no font, or it is damaged.", USE_ANOTHER, path)
    return hb.Blob(data)


def _is_whole(data: bytes) -> bool:
    """HarfBuzz reads a file that is cut short without complaint, and draws nothing."""
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(io.BytesIO(data), fontNumber=0).tables
    except Exception:  # the parser fails in many ways on a damaged font
        return False
    return all(table.offset + table.length <= len(data) for table in tables.values())


def _check_member(face: hb.Face, path: Path) -> None:
    draws = any(_present(face, OUTLINE_TABLES)) and _draws(face)
    if not draws and any(_present(face, BITMAP_TABLES)):
        raise refuse("This font has bitmaps only, and print needs outlines.", USE_ANOTHER, path)
    if not draws or not all(_present(face, NEEDED_TABLES)):
        raise refuse("This font is damaged: a part of it is missing.", USE_ANOTHER, path)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & LICENCE == RESTRICTED or rights & BANS:
        raise refuse(
            "This font's maker forbids embedding it in a PDF.",
            "Use a font that allows embedding, such as any under the Open Font License.",
            path,
        )


def _present(face: hb.Face, tags: Iterable[str]) -> list[bool]:
    return [len(face.reference_table(tag)) > 0 for tag in tags]


def _draws(face: hb.Face) -> bool:
    font = hb.Font(face)
    glyphs = (font.get_nominal_glyph(code) for code in face.unicodes)
    return any(glyph and outline_of(font, glyph) for glyph in glyphs)


def outline_of(font: hb.Font, glyph: int) -> Outline:
    """In the font's units, with y upward. Q is a quadratic curve."""
    segments: list[Segment] = []
    font.draw_glyph(glyph, _recorder(), segments)
    return tuple(segments)


@cache
def _recorder() -> hb.DrawFuncs:
    def adds(command: str) -> Callable[..., None]:
        return lambda *values: values[-1].append((command, values[:-1]))

    recorder = hb.DrawFuncs()
    recorder.set_move_to_func(adds("M"))
    recorder.set_line_to_func(adds("L"))
    recorder.set_quadratic_to_func(adds("Q"))
    recorder.set_cubic_to_func(adds("C"))
    recorder.set_close_path_func(adds("Z"))
    return recorder
