"""Lists in place of a kernel's C arrays, for when it runs interpreted."""

import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

ARRAY = re.compile(r"(\w+)\[([\d\[\]]+)\]$", re.MULTILINE)


def allot(owner: object) -> None:
    """Give an object the arrays that its `.pxd` files declare. A compiled one has them."""
    if not hasattr(owner, "__dict__"):
        return
    for kind in type(owner).__mro__[:-1]:
        for name, lengths in _declared(kind):
            setattr(owner, name, _zeros(*lengths))


@cache
def _declared(kind: type) -> list[tuple[str, list[int]]]:
    types = Path(str(sys.modules[kind.__module__].__file__)).with_suffix(".pxd")
    _, _, rest = types.read_text("utf-8").partition(f"cdef class {kind.__name__}")
    arrays = ARRAY.findall(rest.partition("cdef class")[0])
    return [(name, [int(each) for each in lengths.split("][")]) for name, lengths in arrays]


def _zeros(length: int, *inner: int) -> list[Any]:
    return [_zeros(*inner) for _ in range(length)] if inner else [0] * length
