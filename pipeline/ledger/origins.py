"""Which configs the editions and feeds in a folder's ledgers came from."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.files import read_bytes
from pipeline.ledger.store import MAX_MEGABYTES, SUFFIX
from pipeline.names import folded

# The start of a line, up to the seed. It is the same for a feed's issues, so is parsed only once.
ORIGIN = re.compile(rb'\n(\{"type": "(?:edition|issue)", [^\n]*?), "(?:sections|number)": ')


class Origin(NamedTuple):
    """Which config published an edition or a feed."""

    ledger: Path
    edition: str
    config: str
    title: str
    seed: str

    @property
    def has_config(self) -> bool:
        return any(
            folded(path.stem) == folded(self.config)
            for path in self.ledger.parent.glob("*.[yY]*[lL]")
        )


def origins(folder: Path) -> list[Origin]:
    """Of every ledger in the folder, which is only skimmed: it may be long, and not ours."""
    found = []
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        for start in dict.fromkeys(ORIGIN.findall(read_bytes(path, MAX_MEGABYTES))):
            with suppress(ValueError, KeyError):
                record = json.loads(start + b"}")
                found.append(Origin(path, *(str(record[key]) for key in Origin._fields[1:])))
    return list(dict.fromkeys(found))
