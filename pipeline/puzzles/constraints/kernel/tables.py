"""The kernel's arrays, for when it runs interpreted."""

import re
import sys
from pathlib import Path

ARRAY = re.compile(r"(\w+)\[(\d+)\](?:\[(\d+)\])?$", re.MULTILINE)


def allot(owner: object) -> None:
    """Give an object the arrays that its `.pxd` file declares. A compiled one has them."""
    if not hasattr(owner, "__dict__"):
        return
    kind = type(owner)
    types = Path(str(sys.modules[kind.__module__].__file__)).with_suffix(".pxd").read_text()
    own = types.partition(f"cdef class {kind.__name__}:")[2].partition("cdef class")[0]
    for name, length, width in ARRAY.findall(own):
        setattr(owner, name, [[0] * int(width) if width else 0 for _ in range(int(length))])
