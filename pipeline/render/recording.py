"""Pages as data, packed into a text for the manifest, so that `verify` can draw them again.

Grids and QR codes are left out. They are drawn afresh from the puzzles, by their groups' labels.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from pipeline.figure import (
    Box,
    Figure,
    Group,
    Insert,
    Item,
    Picture,
    Row,
    Shape,
    Text,
)
from pipeline.files import MEGABYTE

MAX_MEGABYTES = 1000  # unpacked
MAX_DEPTH = 40


class Recording(NamedTuple):
    files: Mapping[str, list[Figure]]  # whole PDF pages, with any bleed and marks
    fonts: str  # as JSON, which is quick to send to a worker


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
