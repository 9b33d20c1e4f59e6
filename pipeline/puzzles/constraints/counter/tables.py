"""Lists in place of the C arrays, for a network that runs interpreted."""

import re
from pathlib import Path

ARRAY = r"^    cdef [\w ]+ (\w+)\[(\d+)\]"


def give_tables(network: object) -> None:
    """Compiled, it has its arrays already, and leaving this out halves the time to compile it."""
    if hasattr(network, "__dict__"):
        declared = Path(__file__).with_name("network.pxd").read_text("utf-8")
        for name, length in re.findall(ARRAY, declared, re.MULTILINE):
            setattr(network, name, [0] * int(length))
