"""How unlike writing a text is, which tells a right decoding from a wrong one.

A cost is minus the logarithm of a chance. A file may hold just one accented letter, too few for
charset-normalizer's letter counts, so each letter is judged by its neighbours. The spelling of
each language is learnt from the names of countries, languages and months that Babel has.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import log
from operator import add

from babel import Locale
from charset_normalizer.constant import COMMON_CJK_CHARACTERS

WORD = re.compile(r"[A-Za-z0-9\x80-\U0010ffff]+")
MAX_WORDS, MAX_LETTERS = 60, 40  # more than enough to tell by
MARKS = "’‘“”„–—·…©®™×°£€«»¿¡•½¼¾§№´ºª\u00a0"
WIDE_MARKS = "\u3000・、。「」『』《》（），：！？～★☆"
# Marks where people put them, and words too short for their spelling to say anything.
USUAL = re.compile(
    r"(?i:(?<=\w)[’´](?:s|t|ll|re|ve|d|m)$|(?<=s)’$|^(?:[cdjlmnost]|qu|\w*ll|un)[’´](?=\w{3}))"
    r"|^[‘“„«](?=\w)|^[¿¡](?=[A-Z])|(?<=\w)[”“»…®™]$|^[–—·•×©«»€àèéÀÓ]$"
    r"|(?<=\w)[–—](?=[A-Z0-9]|[a-z]{4})"
    r"|^[£€©](?=\d)|(?<=\d)[×€°ºª½¼¾]|^[Nn][°º]|\u00a0"
)
USUAL_MARK, MARK, ODD_MARK, MISPLACED = 3.0, 8.0, 13.0, 7.0
FIRST_SYLLABLE = "\u3000"  # below this, a letter is seldom a word by itself
FOREIGN_WORD = 4.0
FOREIGN_LETTER = 1e-7
LESS_LIKELY = {"is": 5, "ga": 1, "ca": 2, "nl": 1.5, "fi": 1, "nb": 1, "da": 1, "et": 1, "sr": 1}
# Ends of names and everyday words, which the names of countries lack.
ENDINGS = {
    "cs": "ová ák ček ář ěti ří",
    "de": "für öß üß eiß ätsel ller ön",
    "es": "ción ía ín ñez ño ña ón és án",
    "fr": "ée ène ère ès aël ë ïs ço é",
    "hr": "ić vić čić šić vač čni čnik",
    "it": "più tà ò ì è rè",
    "lt": "ė ienė aitė ytė ų ą",
    "lv": "īte iņš iņa āns ērt",
    "pl": "ński ńska ła ał ść ów eń",
    "pt": "ão ção ões ília ís",
    "sv": "ström sjö björ",
}
ENDING_WEIGHT = 8
# The bytes of the few thousand characters that each national standard puts first.
EVERYDAY = {
    "ko": ("euc_kr", b"\xb0\xa1", b"\xc8\xfe"),
    "ja": ("shift_jis", b"\x88\x9f", b"\x98\x72"),
    "zh": ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    "zh_Hant": ("big5", b"\xa4\x40", b"\xc6\x7e"),
}


def telling_words(text: str) -> list[str]:
    """The words that depend on the encoding."""
    words = dict.fromkeys(word for word in WORD.findall(text) if not word.isascii())
    return [word[:MAX_LETTERS] for word in list(words)[:MAX_WORDS]]


def cost_of(words: Sequence[str], languages: Sequence[str]) -> float:
    """In the language that fits best. Any word may be from one of the others, as names are."""
    parted = [USUAL.subn(" ", word) for word in words]
    table = [[_spelling(each).cost(word) for each in languages] for word, _ in parted]
    priors = [LESS_LIKELY.get(each, 0) for each in languages]
    totals = list(map(float, priors))
    for row in table:
        as_foreign = min(map(add, row, priors)) + FOREIGN_WORD
        totals = [total + min(cost, as_foreign) for total, cost in zip(totals, row, strict=True)]
    return min(totals) + sum(_shape_cost(word) + USUAL_MARK * marks for word, marks in parted)


def _is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM" and char not in MARKS


def _has_case(char: str) -> bool:
    return char.lower() != char.upper()


def _shape_cost(word: str) -> float:
    """Symbols, and capitals in the wrong place."""
    cost = 0.0
    for before, char, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if char.isupper() and not (before + char + after).isascii():
            cost += MISPLACED * (before.islower() or (before.isupper() and after.islower()))
            cost += before.isupper()
        if char.isascii():
            continue
        if char in WIDE_MARKS:
            cost += USUAL_MARK
        elif not _is_letter(char):
            cost += MARK if char in MARKS else ODD_MARK
            cost += MISPLACED * (_has_case(before) + _has_case(after)) / 2
        elif char < FIRST_SYLLABLE and not (_is_letter(before) or _is_letter(after)):
            cost += MISPLACED if (before + after).strip() else MISPLACED / 2
    return cost


class _Spelling:
    """The chance of each letter after the one before it, in one language."""

    def __init__(self, language: str) -> None:
        locale = Locale.parse(language)
        dates = (locale.months["format"]["wide"], locale.days["format"]["wide"])
        tables = (locale.territories, locale.languages, locale.scripts, locale.currencies, *dates)
        names = " ".join(name for table in tables for name in table.values())
        units = locale.unit_display_names.values()
        names += " " + " ".join(unit.get("long", "") for unit in units)
        words = list(dict.fromkeys(re.split(r"[\s\d(),.-]+", names.lower())))
        text = " ".join(words + ENDINGS.get(language, "").split() * ENDING_WEIGHT)
        self.letters, self.pairs, self.total = Counter(text), Counter(pairwise(text)), len(text)
        self.everyday = EVERYDAY.get(language)

    def cost(self, word: str) -> float:
        lowered = word.replace("İ", "i").lower()
        parts = "".join(char if _is_letter(char) else " " for char in lowered).split()
        return sum(-log(self._after(*pair)) for part in parts for pair in pairwise(f" {part} "))

    def _after(self, before: str, char: str) -> float:
        trust = 0.7 * self.letters[before] / (self.letters[before] + 20)
        seen = self.pairs[before, char] / (self.letters[before] or 1)
        return trust * seen + (1 - trust) * self._alone(char)

    def _alone(self, char: str) -> float:
        share = self.letters[char] / self.total
        if not self.everyday:
            # Names of places are short of a language's own letters, and hold a few foreign ones.
            return share + min(0.004, self.letters[char] ** 2 * 2e-4) + FOREIGN_LETTER
        codec, first, last = self.everyday
        code = char.encode(codec, "ignore")
        if len(code) == 2 and first <= code <= last:
            return share / 2 + (1e-3 if char in COMMON_CJK_CHARACTERS else 1e-4)
        is_kana = codec == "shift_jis" and "ぁ" <= char <= "ー"
        return share / 2 + (3e-3 if is_kana else 1e-4 if char.isascii() else 2e-6)


_spelling = cache(_Spelling)
