"""What Unicode says of characters: which belong together, and which way they run."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pipeline.errors import quoted, refuse

LEFT_MARK, RIGHT_MARK, JOINER = "\u200e", "\u200f", "\u200d"
NO_BREAK_SPACES = "\u00a0\u2007\u202f"
MAX_GRAPHEME = 32  # characters; Unicode's own limit is 30 marks on a letter
VIRAMA = 9  # its combining class
BRACKETS = {"(": ")", "[": "]", "{": "}"}
MAX_BRACKETS = 63  # open at once, as in Unicode
STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}

# These steer shaping, direction or breaking, and are never drawn.
UNDRAWN = re.compile(
    "[\u00ad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0001-\U000e007f\U000e0100-\U000e01ef]"
)
BEYOND_LATIN = re.compile("[^\0-\u02ff\u2010-\u2027]")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
JOINED = re.compile("[\u0600-\u0a7f]")  # letters that touch, so that spacing would tear them
KANA = re.compile("[\u3041-\u30ff\uff66-\uff9f]")
# Ranges this wide are slow to compile, so that waits until they are needed.
HANGUL = "[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]"
UNSPACED_CJK = "[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff]"
THAI = "[\u0e01-\u0e5b]"
TAGS = 0xE0000  # Unicode spells a language in plain text with ASCII moved up by this
LANGUAGE_TAG = re.compile("\U000e0001([\U000e0020-\U000e007e]+)")
SKIN_TONES = range(0x1F3FB, 0x1F400)
FLAG_LETTERS = range(0x1F1E6, 0x1F200)
HAN_CHARSETS = {"gb2312": "zh-Hans", "big5": "zh-Hant", "shift_jis": "ja"}


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def drawn(text: str) -> str:
    return UNDRAWN.sub("", text)


def described(char: str) -> str:
    code = f"U+{ord(char):04X} {unicodedata.name(char, '')}".rstrip()
    return f"{char if char.isprintable() else repr(char)} ({code})"


def graphemes(text: str) -> list[str]:
    """Letters with their marks, conjuncts and whole emoji: no font or line changes inside one."""
    if not BEYOND_LATIN.search(text):
        return list(text)
    found: list[str] = []
    for char in text:
        if not found or not _continues(found[-1], char):
            found.append(char)
        elif len(found[-1]) < MAX_GRAPHEME:
            found[-1] += char
        else:
            cause = f"One letter of {quoted(text)} has over {MAX_GRAPHEME - 1} marks on it."
            raise refuse(cause, "Type the text again.")
    return found


def _continues(grapheme: str, char: str) -> bool:
    kind, last = unicodedata.category(char), grapheme[-1]
    if kind[0] == "M" or ord(char) in SKIN_TONES or char in "\u0e33\u0eb3":
        return True
    if kind == "Cf":
        return char in "\u200c\u200d" or ord(char) > 0xFFFF
    if ord(char) in FLAG_LETTERS:
        return len(grapheme) == 1 and ord(last) in FLAG_LETTERS
    joins_letters = unicodedata.combining(last) == VIRAMA and kind == "Lo"
    return joins_letters or (last == JOINER and kind in ("So", "Sm", "Cn"))


def scripts(units: Sequence[str]) -> list[str]:
    """Each grapheme's script. Spaces, digits and signs take that of the letters before them."""
    from fontTools.unicodedata import script

    current, found = "", []
    for unit in units:
        own = script(unit[0])
        current = current if own in ("Zyyy", "Zinh", "Zzzz") else own
        found.append(current)
    return found


def has_cjk(text: str) -> bool:
    """Of the kind that is written without spaces."""
    return not text.isascii() and max(text) >= "\u2e80" and bool(re.search(UNSPACED_CJK, text))


def han_language(text: str, language: str) -> str:
    """Whose forms Chinese characters take: the text's own if it tells, or else the book's."""
    if tag := LANGUAGE_TAG.match(text):
        return "".join(chr(ord(char) - TAGS) for char in tag[1])
    if KANA.search(text):
        return "ja"
    if re.search(HANGUL, text):
        return "ko"
    if language[:2] in ("ja", "ko", "zh"):
        return language
    for charset, guess in HAN_CHARSETS.items():
        with suppress(UnicodeEncodeError):
            "".join(re.findall(UNSPACED_CJK, text)).encode(charset)
            return guess
    return "zh-Hans"


def language_tag(language: str) -> str:
    return "".join(chr(TAGS + ord(char)) for char in f"\1{language}")


def runs_leftward(text: str) -> bool:
    """A paragraph runs the way of its first letter."""
    if not RIGHT_TO_LEFT.search(text):
        return False
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def visual_order(units: Sequence[str]) -> list[tuple[int, bool]]:
    """Each grapheme's index from left to right, and whether it runs from right to left."""
    text = "".join(units)
    if not RIGHT_TO_LEFT.search(text):
        return [(index, False) for index in range(len(units))]
    from bidi import algorithm

    # The library's quick form gives no levels, so the steps of its other form are called in turn.
    level = int(runs_leftward(text))
    kinds = (unicodedata.bidirectional(unit[0]) for unit in units)
    plain = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS")
    chars: list[dict[str, Any]] = [
        {"index": index, "level": level, "type": (own := kind if kind in plain else "ON")}
        | {"orig": own}
        for index, kind in enumerate(kinds)
    ]
    state = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    state["chars"] = list(chars)
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    _pair_brackets(units, chars, "LR"[level])
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    algorithm.reorder_resolved_levels(state, False)
    return [(char["index"], char["level"] % 2 == 1) for char in state["chars"]]


def _pair_brackets(units: Sequence[str], chars: list[dict[str, Any]], base: str) -> None:
    """Both brackets of a pair run the same way: Unicode's rule N0, which the library lacks."""
    ways = [STRONG.get(char["type"], "") for char in chars]
    opened: list[int] = []
    for index, unit in enumerate(units):
        if unit in BRACKETS and len(opened) < MAX_BRACKETS:
            opened.append(index)
        elif opened and unit == BRACKETS[units[opened[-1]]]:
            start = opened.pop()
            if inside := "".join(ways[start:index]):
                before = (base + "".join(ways[:start]))[-1]
                chars[start]["type"] = chars[index]["type"] = base if base in inside else before
