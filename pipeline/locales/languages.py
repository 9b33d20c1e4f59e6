"""The languages, and the names that people call them by."""

import re
import unicodedata

from pipeline.errors import listed, quoted, refuse, suggestion

NAMES = {
    "en": ("English", "British", "British English", "UK English", "English (UK)"),
    "en-US": ("US English", "English (US)", "American", "American English"),
    "de": ("German", "Deutsch"),
    "es": ("Spanish", "Español", "Castellano"),
    "fr": ("French", "Français"),
    "it": ("Italian", "Italiano"),
    "ja": ("Japanese", "日本語", "Nihongo", "jp"),
    "ko": ("Korean", "한국어"),
    "pt": ("Portuguese", "Português", "Brazilian Portuguese"),
}
LANGUAGES = tuple(NAMES)


def _folded(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


CODES = {_folded(name): code for code, names in NAMES.items() for name in (code, *names)}


def language_named(name: str) -> str:
    """Nothing if there is none. A region with no wording of its own is passed over."""
    parts = re.findall(r"\w+", unicodedata.normalize("NFC", name[:100]).replace("_", " "))
    starts = (_folded("".join(parts[:length])) for length in range(len(parts), 0, -1))
    return next((CODES[start] for start in starts if start in CODES), "")


def find_language(name: object) -> str:
    if code := language_named(str(name)):
        return code
    near = suggestion(str(name), [each.lower() for names in NAMES.values() for each in names])
    others = f"Use {listed(LANGUAGES)}. For another language, see docs/languages.md."
    raise refuse(f"{quoted(name)} is not a language.", near if near.endswith("?") else others)
