"""From words as people write them to a letter for each cell. Frozen: IDs depend on it.

Every question about a character goes to Unicode 3.2, which each Python carries unchanged.
"""

from functools import lru_cache
from unicodedata import ucd_3_2_0 as unicode

from pipeline.errors import quoted, refuse

SPECIAL = {"ß": "SS", "ẞ": "SS", "\u02bb": "\u2018", "\u02bc": "\u2019"}  # two are apostrophes
STRESS = "\u0300\u0301\u0313\u0314\u0342\u0345"  # Greek capitals drop these, and so does Cyrillic
TURKISH = "\u0131\u0130ğĞ"
ALPHABETS = {  # for filler; each letter comes about as often as it should
    "LATIN": "AAABBCCDDEEEFFGGHHIIIJKLLMMNNOOOPPQRRRSSSTTTUUVWWXYYZ",
    "GREEK": "ΑΑΒΓΔΕΕΖΗΘΙΙΚΛΜΝΞΟΟΠΡΣΣΤΥΦΧΨΩ",
    "CYRILLIC": "ААБВГДЕЕЖЗИИКЛМННООПРСТТУФХЦЧШ",  # those that its languages share
    "ARMENIAN": "".join(map(chr, range(0x531, 0x557))),
    "GEORGIAN": "".join(map(chr, range(0x10D0, 0x10F1))),
    "HANGUL": (
        "가간강개거경계고공과구국그금기나날남내노누눈다단달대도동두드라래로루리마만머명모"
        "무문물미바반발방배보부불비사산상새서선성세소손수시신아안야양어여연영오용우운원유"
        "은음이인일자장재전정조주중지진차천초추치카코타토파포표하한해호화"
    ),
    "HIRAGANA": (
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
    ),
    "KATAKANA": (
        "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"
    ),
    "CJK": (
        "一二三四五六七八九十人大小中上下左右山川水火木金土日月年天田力口手目耳足心文本名"
        "白生花草竹米石雨空子女男王玉林森"
    ),
}
LEFTWARD = ("ARABIC", "HEBREW", "SYRIAC", "THAANA")
SCRIPTS = "Use Latin, Greek, Cyrillic, Armenian, Georgian, Hangul, kana or Chinese characters."


def script_of(char: str) -> str:
    return unicode.name(char, "?").split()[0]


def _upper(char: str) -> str:
    """Capitals that Unicode gained later are not used."""
    capital = SPECIAL.get(char) or char.upper()
    return capital if all(unicode.category(each) != "Cn" for each in capital) else char


@lru_cache(8192)
def capitals(text: str) -> str:
    """As the list prints it."""
    if text.isascii():
        return text.upper()
    kept, script = list[str](), ""
    for char in unicode.normalize("NFKD", text.replace("\u00b4", "\u2019")):
        if not unicode.combining(char):
            script = script_of(char)
        # In Macedonian, the acute makes two letters of their own.
        is_letter = script == "CYRILLIC" and kept[-1:] in (["Г"], ["К"])
        if is_letter or not (char in STRESS and script in ("GREEK", "CYRILLIC")):
            kept.append(_upper(char))
    return unicode.normalize("NFC", "".join(kept))


def as_turkish(text: str) -> str:
    """In capitals, since only the whole list shows that its i has a dotted capital."""
    return capitals(unicode.normalize("NFC", text).replace("i", "\u0130"))


@lru_cache(8192)
def letters_of(text: str) -> str:
    """What goes in the grid: no spaces and no punctuation."""
    kept = [char for char in capitals(text) if not _is_left_out(char)]
    for char in kept:
        if not (char.isascii() and char.isalnum()):
            _check(char, text)
    return "".join(kept)


def _is_left_out(char: str) -> bool:
    return unicode.category(char)[0] in "PZ" or unicode.category(char) == "Cf" or char in "`\u2212"


def _check(char: str, text: str) -> None:
    script, category = script_of(char), unicode.category(char)
    start = f"{quoted(text)} cannot go in a grid:"
    if script in LEFTWARD:
        raise refuse(f"{start} {script.title()} runs from right to left.", SCRIPTS)
    if script == "COMBINING":
        cause = f"{start} it has an accent that makes no single letter with the one before."
        raise refuse(cause, "Write it without that accent.")
    if category[0] != "L":
        raise refuse(f"{start} {quoted(char)} is not a letter or a digit.", "Spell it out.")
    if script not in (*ALPHABETS, "KATAKANA-HIRAGANA", "IDEOGRAPHIC"):
        raise refuse(f"{start} {script.title()} is not written a letter to a cell.", SCRIPTS)


@lru_cache(4096)
def unaccented(letter: str) -> str:
    """An accent does not make a rude word polite."""
    is_alphabetic = script_of(letter) in ("LATIN", "GREEK") or letter == "Ё"
    return unicode.normalize("NFD", letter)[0] if is_alphabetic else letter


def alphabet_for(letters: str) -> str:
    """The scripts of these letters, and any of them that those lack: it would stand out."""
    own = sorted({*letters})
    scripts = {script_of(letter) for letter in own}
    usual = "".join(alphabet for script, alphabet in ALPHABETS.items() if script in scripts)
    usual += "0123456789" * (not usual)
    return usual + "".join(letter for letter in own if letter not in usual)
