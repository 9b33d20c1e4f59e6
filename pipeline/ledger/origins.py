"""Which configs the editions and feeds in a folder's ledgers came from."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.files import read_bytes
from pipeline.ledger.store import EDITION, ISSUE, MAX_MEGABYTES, SUFFIX, Ledger
from pipeline.names import folded

# The start of a line, up to the seed. It is the same for a feed's issues, so is parsed only once.
START = r'(\{"type": "(?:edition|issue)", [^\n]*?), "(?:sections|number)": '
IN_FILE, IN_LINE = re.compile(rb"\n" + START.encode()), re.compile(START)


class Origin(NamedTuple):
    """Which config published an edition or a feed."""

    ledger: Path
    type: str
    edition: str
    config: str
    title: str
    seed: str
    subtitle: str | None  # which the first release did not keep

    @property
    def config_file(self) -> Path | None:
        paths = sorted(self.ledger.parent.glob("*.[yY]*[lL]"))
        return next((path for path in paths if folded(path.stem) == folded(self.config)), None)


class Ledgers:
    """A config's own ledger and the others around it. No file is read twice."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._data: dict[Path, bytes] = {}
        self._origins: dict[Path, list[Origin]] = {}
        self.opened = {ledger.path.resolve(): ledger}

    def own_origins(self) -> list[Origin]:
        heads = (line.text for line in self.ledger.lines if line.type in (EDITION, ISSUE))
        return _origins(self.ledger.path, (at[1] for text in heads if (at := IN_LINE.match(text))))

    def origins(self, folder: Path) -> list[Origin]:
        """Of every ledger in the folder. Others are only skimmed: they may be long, or damaged."""
        found = []
        for path in sorted(folder.glob(f"*{SUFFIX}")):
            if (place := path.resolve()) == self.ledger.path.resolve():
                found += self.own_origins()
                continue
            if place not in self._origins:
                self._data[place] = read_bytes(path, MAX_MEGABYTES)
                starts = dict.fromkeys(IN_FILE.findall(self._data[place]))
                self._origins[place] = _origins(path, (s.decode(errors="replace") for s in starts))
            found += self._origins[place]
        return found

    def open(self, origin: Origin) -> Ledger:
        if (place := origin.ledger.resolve()) not in self.opened:
            self.opened[place] = Ledger(origin.ledger, self._data[place])
        return self.opened[place]


def _origins(path: Path, starts: Iterable[str]) -> list[Origin]:
    found = []
    for start in dict.fromkeys(starts):
        with suppress(ValueError, KeyError):
            found.append(origin_of(path, json.loads(start + "}")))
    return found


def origin_of(path: Path, record: dict[str, object]) -> Origin:
    kind, edition, config, title, seed = (str(record[key]) for key in Origin._fields[1:-1])
    subtitle = str(record["subtitle"]) if "subtitle" in record else None
    return Origin(path, kind, edition, config, title, seed, subtitle)
