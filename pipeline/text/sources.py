"""Where fonts come from: our packages, the system and the user."""

from pathlib import Path
from typing import NamedTuple


class FontFile(NamedTuple):
    """One face: a user's file or a packaged font's name, and how to set it."""

    source: Path | str
    axes: tuple[tuple[str, float], ...] = ()  # such as ("wght", 700)
    features: tuple[str, ...] = ()  # such as "smcp" or "-liga"
