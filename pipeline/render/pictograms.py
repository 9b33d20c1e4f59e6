"""The pictures that stand in a build's grids, packed into a text so that `verify` needs no file."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.figure import Box, Item, Pictogram, Picture, Shape
from pipeline.files import MEGABYTE
from pipeline.render.recording import frozen

MAX_MEGABYTES = 200  # unpacked


def pack(choices: Mapping[str, Sequence[Pictogram]]) -> str:
    plain = {
        symbols: [[each.name, [_plain(item) for item in each.items]] for each in pictures]
        for symbols, pictures in choices.items()
    }
    return base64.b64encode(zlib.compress(json.dumps(plain).encode())).decode()


def unpack(packed: str) -> dict[str, tuple[Pictogram, ...]]:
    """Raises ValueError, TypeError or LookupError if it is damaged."""
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(packed), MAX_MEGABYTES * MEGABYTE)
        return {
            symbols: tuple(Pictogram(name, tuple(map(_item, items))) for name, items in pictures)
            for symbols, pictures in dict(json.loads(data)).items()
        }
    except (zlib.error, RecursionError) as error:
        raise ValueError(error) from None


def _plain(item: Item) -> dict[str, Any]:
    if isinstance(item, Picture):
        return item._asdict() | {"jpeg": base64.b64encode(item.jpeg).decode()}
    return item._asdict()


def _item(plain: dict[str, Any]) -> Item:
    if "jpeg" in plain:
        return Picture(Box(*plain["box"]), base64.b64decode(plain["jpeg"]), frozen(plain["cut"]))
    return Shape(**{key: frozen(value) for key, value in dict(plain).items()})
