"""Names of editions and series."""

import re
import unicodedata


def folded(name: str) -> str:
    """A name as the ledger keeps it: case, spaces, hyphens and underscores make no difference."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).strip().lower())
