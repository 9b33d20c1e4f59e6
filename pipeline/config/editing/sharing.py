"""Undoes anchors and aliases, so that a change to one place is a change to no other."""

import re
from collections.abc import Mapping
from typing import Any

from pipeline.config.editing.spans import Node, Reading
from pipeline.config.editing.writing import Writer
from pipeline.errors import Keys


def unshared(reading: Reading, keys: Keys, writer: Writer) -> str:
    """Aliases are written out if they, or their anchors, are on the way to these keys or within."""
    way = [reading.root]
    for key in keys:
        if (entry := way[-1].entry(key)) is None:
            break
        way.append(entry.value)
    if len(way) > len(keys):
        way += way[-1].walk()
    nodes = [node for node in reading.root.walk() if node.event.anchor]
    anchors = {node.event.anchor: node for node in nodes if not node.is_alias}
    names = {node.event.anchor for node in way} & {n.event.anchor for n in nodes if n.is_alias}
    text = reading.text
    for node in (node for node in nodes[::-1] if node.event.anchor in names):
        if node.is_alias:
            new = _written(node, anchors, writer)
            text = text[: node.start] + new + text[node.end :]
        elif anchor := re.compile(rf"( *)&{re.escape(node.event.anchor)}( *)").search(
            text, node.start - 1
        ):
            ends_line = text[anchor.end()] == "\n"
            text = text[: anchor.start()] + anchor[1] * (not ends_line) + text[anchor.end() :]
    return text


def _written(node: Node, anchors: Mapping[Any, Node], writer: Writer) -> str:
    if node.is_alias:
        return _written(anchors[node.event.anchor], anchors, writer)
    inner = [(entry.key, _written(entry.value, anchors, writer)) for entry in node.entries]
    if node.is_group:
        return f"{{{', '.join(f'{writer.key(str(key))}: {item}' for key, item in inner)}}}"
    if node.is_list:
        return f"[{', '.join(item for _, item in inner)}]"
    value: str = node.event.value
    if node.is_null or (not node.style and re.fullmatch(r"\w+", value, re.ASCII)):
        return value or "null"
    return writer.inline(value)
