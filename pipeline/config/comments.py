"""Whether a # after free text starts a comment, as YAML says, or is part of the text."""

import re
from enum import Enum, auto

FILE_NAME = r".*\.[A-Za-z]{2,7}"
NUMBERED = r"#\d|# \d+(?: +#(?: .*)?| *)$"
# No title ends on one of these words.
UNFINISHED = (
    r"(?i:(?<![\w'’])(?:the|an|my|our|your|of|and|der|die|das|le|la|el|il|vol\.?|no\.)|\w['’]s) +$"
)
PHRASE = "phrase"  # stands for any key under `wording`


class TextKind(Enum):
    """What a setting's text is for."""

    PRINTED = auto()
    LIST = auto()  # of printed texts, or the name of a file that has them
    FILE = auto()
    IDENTITY = auto()  # it chooses the puzzles, so how it is read must never change
    COLOUR = auto()


class Hash(Enum):
    TEXT = auto()
    COMMENT = auto()
    LIKELY_COMMENT = auto()  # worth a note
    DOUBTFUL = auto()  # refused


def judge_hash(before: str, after: str, kind: TextKind, key: str) -> Hash:
    """`before` is the value so far, and `after` is the rest of the line from the #."""
    if key == PHRASE and after.startswith("#{"):
        return Hash.TEXT
    is_file = re.fullmatch(FILE_NAME, before.strip())
    if kind is TextKind.FILE or (kind is TextKind.LIST and is_file):
        goes_on = (
            before.strip() and not is_file and re.fullmatch(FILE_NAME, after.split(" #")[0].strip())
        )
        return Hash.TEXT if goes_on and not after.startswith("# ") else Hash.COMMENT
    is_apart, is_word = before.endswith("  "), re.match(r"#[^\s#]", after)
    is_second = "#" in before and not is_word  # as in `Sudoku #1 # the first`
    if kind is TextKind.IDENTITY:
        if key == "seed" and (re.match(NUMBERED, after) or ("#" in before and is_word)):
            return Hash.TEXT if not is_second else Hash.COMMENT
        return Hash.LIKELY_COMMENT if re.match(r"# ?\d|#[^\s#]", after) else Hash.COMMENT
    if is_second:
        return Hash.COMMENT if is_apart else Hash.LIKELY_COMMENT
    if kind is TextKind.LIST and (is_apart or not is_word) and not re.search(UNFINISHED, before):
        return Hash.COMMENT if is_apart and not is_word else Hash.LIKELY_COMMENT
    if re.match(NUMBERED, after) or (is_word and re.search(r"(?:^| )#\d", before)):
        return Hash.TEXT
    if re.match(r"# \d", after):
        if re.search(UNFINISHED, before):
            return Hash.TEXT
        return Hash.LIKELY_COMMENT if is_apart else Hash.DOUBTFUL
    if is_word:
        return Hash.LIKELY_COMMENT if is_apart else Hash.DOUBTFUL
    return Hash.COMMENT if is_apart and not re.search(UNFINISHED, before) else Hash.LIKELY_COMMENT
