"""Names of editions and series, and the names of files that are made from a title."""

import re
import unicodedata

SPELT = str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
)
GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
APOSTROPHES = str.maketrans(dict.fromkeys("'’", ""))


def folded(name: str) -> str:
    """A name as the ledger keeps it: case, spaces, hyphens and underscores make no difference."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).strip().lower())


def file_stem(text: str, most_bytes: int) -> str:
    """As many of its words as fit, in any script, with hyphens."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).translate(APOSTROPHES))
    name = "-".join(words).encode()
    if len(name) > most_bytes:
        name = name[: most_bytes + 1].rpartition(b"-")[0] or name[:most_bytes]
    return name.decode(errors="ignore")


def ascii_stem(text: str, language: str, most_bytes: int) -> str:
    """Empty for a text that is mostly in another script."""
    text = unicodedata.normalize("NFC", text).translate(SPELT | APOSTROPHES)
    parts = unicodedata.normalize("NFKD", text.translate(GERMAN) if language == "de" else text)
    bare = "".join(each for each in parts if not unicodedata.combining(each))
    if 2 * len(re.findall("[A-Za-z]", bare)) < sum(map(str.isalpha, bare)):
        return ""
    return file_stem(re.sub("[^A-Za-z0-9]", " ", bare), most_bytes)
