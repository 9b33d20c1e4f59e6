"""Lists in place of a kernel's C arrays, for when it runs interpreted."""

import re
import sys
from pathlib import Path

ARRAY = re.compile(r"(\w+)\[(\d+)\](?:\[(\d+)\])?$", re.MULTILINE)


def allot(owner: object) -> None:
    """Give an object the arrays that its `.pxd` files declare. A compiled one has them."""
    if not hasattr(owner, "__dict__"):
        return
    for kind in type(owner).__mro__[:-1]:
        types = Path(str(sys.modules[kind.__module__].__file__)).with_suffix(".pxd")
        _, _, rest = types.read_text("utf-8").partition(f"cdef class {kind.__name__}")
        for name, length, width in ARRAY.findall(rest.partition("cdef class")[0]):
            setattr(owner, name, [[0] * int(width) if width else 0 for _ in range(int(length))])
