"""A choice of fonts as JSON: packaged fonts by name, and others cut down to what was used."""

import base64
import string
import zlib
from collections.abc import Mapping, Set
from typing import Any, NamedTuple

import uharfbuzz as hb

from pipeline.errors import refuse
from pipeline.figure import Role
from pipeline.files import MEGABYTE
from pipeline.text.opening import MAX_MEGABYTES, open_member
from pipeline.text.sources import LATO, FontFile, LocalFonts

# A grid's symbols, and what HarfBuzz draws under a mark that has no letter.
ALWAYS_KEPT = string.digits + string.ascii_uppercase + " \u25cc"


class Choice(NamedTuple):
    faces: Mapping[Role, FontFile]
    fallback: FontFile | None
    language: str
    local: LocalFonts


def write_record(choice: Choice, used: Set[FontFile], chars: Set[str]) -> dict[str, Any]:
    """Fallbacks that are not among the `used` are left out."""
    sources = {file.source for file in used}
    stored: dict[tuple[Any, int], int] = {}

    def entry(file: FontFile) -> dict[str, Any]:
        source: str | int
        if isinstance(file.source, str):
            source = file.source
        else:
            source = stored.setdefault((file.source, file.member), len(stored))
        settings = {"axes": dict(file.axes), "features": list(file.features)}
        made = {"embolden": file.embolden, "slant": file.slant}
        return {"source": source, **_filled(settings | made)}

    spares = {"fallback": [choice.fallback] if choice.fallback else [], **choice.local._asdict()}
    record = {
        "language": choice.language,
        "faces": {role: entry(choice.faces[role]) for role in LATO if role in choice.faces},
        **{
            kind: [entry(file) for file in files if file.source in sources]
            for kind, files in spares.items()
        },
    }
    kept = {*chars, *ALWAYS_KEPT}
    return _filled(record | {"subsets": [_subset(*each, kept) for each in stored]})


def _filled(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _subset(source: Any, member: int, chars: Set[str]) -> str:
    """Axes stay free and every feature stays in, so that shapes and places are the same."""
    request = hb.SubsetInput()
    request.unicode_set.update({ord(char) for char in chars})
    request.layout_feature_tag_set.clear()
    request.layout_feature_tag_set.invert()
    request.flags = hb.SubsetFlags.NO_HINTING
    try:
        data = hb.subset(open_member(source, member), request).blob.data
    except RuntimeError:
        raise refuse("This font is damaged.", "Use another copy of it.", source) from None
    return base64.b64encode(zlib.compress(data)).decode()


def read_record(record: Mapping[str, Any]) -> Choice:
    try:
        subsets = [_unpacked(text) for text in record.get("subsets", ())]

        def file(entry: Mapping[str, Any]) -> FontFile:
            source = entry["source"]
            return FontFile(
                source if isinstance(source, str) else subsets[source],
                tuple((str(tag), float(value)) for tag, value in entry.get("axes", {}).items()),
                tuple(map(str, entry.get("features", ()))),
                embolden=float(entry.get("embolden", 0)),
                slant=float(entry.get("slant", 0)),
            )

        faces = record.get("faces", {})
        return Choice(
            {role: file(faces[role]) for role in LATO if role in faces},
            next(map(file, record.get("fallback", ())), None),
            str(record["language"]),
            LocalFonts(*(tuple(map(file, record.get(kind, ()))) for kind in LocalFonts._fields)),
        )
    except (AttributeError, LookupError, TypeError, ValueError, zlib.error):
        raise refuse("The record of the fonts is damaged.", "Build it again.") from None


def _unpacked(text: str) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(base64.b64decode(text, validate=True), MAX_MEGABYTES * MEGABYTE)
    if not stream.eof or not hb.Face(data).glyph_count:
        raise ValueError("not a whole font")
    return data
