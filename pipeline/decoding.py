"""Turns a file's bytes into text, working out the encoding where it is not Unicode."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from pipeline.errors import InputError, Problem, quoted, refuse

WIDE_CODECS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
RESAVE = "Save it as plain text in UTF-8 (in a spreadsheet: CSV UTF-8)."
NEVER_TYPED = "[\x80-\x9f\ue000-\uf8ff]"
# These are costs, as in `legibility`: a difference of 2.3 is odds of ten to one.
SURE_LEAD = 3.0
LANGUAGE_BONUS = 6.0
MESS_WEIGHT = 2.0
MAX_COST_A_BYTE = 7.5


class Legacy(NamedTuple):
    """An encoding from before Unicode."""

    codec: str
    name: str
    rarity: float
    languages: str


WESTERN = "en fr de es pt it nl sv da nb fi is ga ca"
CENTRAL = "pl cs sk hu hr sl ro de"
MIXED = Legacy("utf-8", "UTF-8 mixed with Windows-1252", 4, f"{WESTERN} {CENTRAL} ko ru")
WINDOWS = Legacy("cp1252", "Windows-1252 (Western)", 0, WESTERN)
LEGACY = (
    WINDOWS,
    Legacy("cp949", "CP949 (Korean)", 1, "ko"),
    Legacy("cp1250", "Windows-1250 (Central European)", 2, CENTRAL),
    Legacy("mac_roman", "Mac Roman", 2, WESTERN),
    Legacy("cp1251", "Windows-1251 (Cyrillic)", 3, "ru uk bg sr"),
    Legacy("cp1253", "Windows-1253 (Greek)", 4, "el"),
    Legacy("cp1254", "Windows-1254 (Turkish)", 4, "tr"),
    Legacy("cp1255", "Windows-1255 (Hebrew)", 5, "he"),
    Legacy("cp1256", "Windows-1256 (Arabic)", 5, "ar fa"),
    Legacy("cp1257", "Windows-1257 (Baltic)", 5, "lt lv et"),
    Legacy("cp874", "Windows-874 (Thai)", 5, "th"),
    Legacy("cp932", "Shift JIS (Japanese)", 4, "ja"),
    Legacy("gbk", "GBK (Chinese)", 4, "zh"),
    Legacy("cp950", "Big5 (Chinese)", 5, "zh_Hant"),
    Legacy("cp850", "DOS 850 (Western)", 6, WESTERN),
    Legacy("iso8859_2", "ISO 8859-2 (Central European)", 6, CENTRAL),
    Legacy("cp852", "DOS 852 (Central European)", 8, CENTRAL),
    Legacy("mac_latin2", "Mac Central European", 8, CENTRAL),
    Legacy("koi8_r", "KOI8-R (Cyrillic)", 7, "ru"),
    Legacy("cp866", "DOS 866 (Cyrillic)", 7, "ru"),
    Legacy("euc_jp", "EUC-JP (Japanese)", 7, "ja"),
    MIXED,
)


class Decoded(NamedTuple):
    text: str  # with plain newlines
    encoding: str
    is_guess: bool = False

    @property
    def description(self) -> str:
        if not self.is_guess:
            return self.encoding
        return f"{self.encoding}, a guess that gives {quoted(_first_accented(self.text)[1])}"

    def notes(self, name: object) -> list[Problem]:
        """A guess is owned up to."""
        if not self.is_guess:
            return []
        mend = "If that is wrong, save the file as UTF-8."
        return [Problem(f"It is read as {self.description}.", mend, str(name))]


class _Reading(NamedTuple):
    cost: float
    text: str
    encoding: Legacy


def decode_text(data: bytes, name: object, language: str = "") -> Decoded:
    """For text to be printed: it is refused unless one reading is clearly the best."""
    codec = unicode_codec(data)
    with suppress(UnicodeDecodeError):
        return Decoded(_tidied(data.decode(codec), name), "-".join(codec.upper().split("-")[:2]))
    if codec != "utf-8":
        raise refuse("This Unicode text is damaged or cut short.", RESAVE, name)
    _tidied(data.decode("latin-1"), name)
    best = _best_reading(data.removeprefix(codecs.BOM_UTF8), name, language)
    return Decoded(_tidied(best.text, name), best.encoding.name, is_guess=True)


def decode_roughly(data: bytes, name: object) -> str:
    """For text in which only the plain letters and digits matter."""
    try:
        return _tidied(data.decode(unicode_codec(data)), name)
    except UnicodeDecodeError:
        return _tidied(data.decode("cp1252", "replace"), name)


def is_garbled(text: str) -> bool:
    """Whether a program has lost its letters, or shown UTF-8 as Windows-1252 and saved that."""
    with suppress(UnicodeError):
        return re.search("[ÂÃÄÅâêëìí]", text) is not None and bool(text.encode("cp1252").decode())
    return "\ufffd" in text


def has_lost_letters(text: str) -> bool:
    """Also to an encoding that lacks them, which leaves question marks."""
    return is_garbled(text) or re.search(r"\?\?|\w\?\w", text) is not None


def plain_lines(text: str) -> str:
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _tidied(text: str, name: object) -> str:
    if "\0" in text:
        raise refuse("This is not a text file.", RESAVE, name)
    return plain_lines(text).rstrip("\x1a")


def unicode_codec(data: bytes) -> str:
    """By its byte order mark, or else by where its zeros are."""
    for codec in WIDE_CODECS:
        if data.startswith("\ufeff".encode(codec)):
            return codec
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else "utf-8"


def _best_reading(data: bytes, name: object, language: str) -> _Reading:
    readings = sorted(_readings(data, language), key=lambda reading: reading.cost)
    if not readings:
        raise _unknown(data, name)
    best = readings[0]
    rival = next((each for each in readings if each.text != best.text), None)
    # Windows-1252 is so much the commonest that it needs no lead.
    if rival and rival.cost - best.cost < SURE_LEAD and best.encoding != WINDOWS:
        pairs = enumerate(zip(best.text.splitlines(), rival.text.splitlines(), strict=False), 1)
        line, texts = next((each for each in pairs if each[1][0] != each[1][1]), (0, ("", "")))
        words = zip(*map(str.split, texts), strict=False)
        one, other = next((pair for pair in words if pair[0] != pair[1]), texts)
        cause = (
            f"The encoding cannot be told: this is {quoted(one)} in {best.encoding.name},"
            f" and {quoted(other)} in {rival.encoding.name}."
        )
        raise refuse(cause, RESAVE, name, line)
    return best


def _readings(data: bytes, language: str) -> list[_Reading]:
    """The encodings in which the bytes could be writing."""
    from charset_normalizer.md import mess_ratio

    from pipeline.legibility import cost_of, telling_words

    readings = []
    for encoding in LEGACY:
        text = _decoded(data, encoding)
        if not text or re.search(NEVER_TYPED, text):
            continue
        words, languages = telling_words(text), encoding.languages.split()
        cost = cost_of(words, languages)
        if cost > MAX_COST_A_BYTE * sum(len(word.encode(encoding.codec)) + 1 for word in words):
            continue
        cost += encoding.rarity + MESS_WEIGHT * min(2, mess_ratio(" ".join(words), 2))
        # English is the default, and says nothing of the names in a class.
        is_expected = language != "en" and language in (each[:2] for each in languages)
        readings.append(_Reading(cost - LANGUAGE_BONUS * is_expected, text, encoding))
    return readings


def _decoded(data: bytes, encoding: Legacy) -> str:
    """Nothing, if the bytes are impossible in this encoding."""
    with suppress(UnicodeDecodeError):
        if encoding != MIXED:
            return data.decode(encoding.codec)
        text = data.decode(errors="surrogateescape")
        strays = re.compile("[\udc80-\udcff]+")
        return strays.sub(
            lambda run: run[0].encode(errors="surrogateescape").decode("cp1252"), text
        )
    return ""


def _unknown(data: bytes, name: object) -> InputError:
    line, _ = _first_accented(data.decode("latin-1"))
    return refuse("The text is in an unknown encoding.", RESAVE, name, line)


def _first_accented(text: str) -> tuple[int, str]:
    """The first word that is not plain ASCII, and its line."""
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    words = ((at, word) for at, line in lines for word in re.split(r'[ \t,;"]', line))
    return next((pair for pair in words if not pair[1].isascii()), (0, ""))
