"""Lists in place of the C arrays, for a network that runs interpreted."""

import re
from pathlib import Path

ARRAY = r"^    cdef [\w ]+ (\w+)\[(\d+)\]"


def give_tables(network: object) -> None:
    """Compiled, it has its arrays already, and leaving this out halves the time to compile it."""
    if hasattr(network, "__dict__"):
        declared = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("*.pxd"))
        for name, length in re.findall(ARRAY, declared, re.MULTILINE):
            setattr(network, name, [0] * int(length))
