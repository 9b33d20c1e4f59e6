"""A YAML loader that keeps free text as it was typed.

YAML gives a meaning to marks that titles and names also hold, such as # & * ! : and quotes. Where
a text setting's value starts, this takes over from PyYAML's scanner. A mark that is plainly YAML
keeps its meaning, one that is plainly text is kept, and any other is refused or noted.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

import yaml

from pipeline.config.comments import PHRASE, Hash, TextKind, judge_hash
from pipeline.errors import Problem, quoted, refuse

ANCHOR = re.compile(r"&([\w-]+)(?= |$)", re.ASCII)
ALIAS = re.compile(r"\*([\w-]+) *(?:$|[,\]}]| #)", re.ASCII | re.MULTILINE)
TAG = re.compile(r"!!(?:str|int|float|bool|null|timestamp|seq)(?= |$)")
BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?: +#.*| *)$")
BRACKETED = re.compile(r"(?:\[[^\]]*(?:\]|$)|\{[^}]*(?:\}|$))(?: +#.*| *[,\]}].*| *)$")
QUOTED = {'"': re.compile(r'"(?:[^"\\]|\\.)*+"', re.DOTALL), "'": re.compile(r"'(?:[^']|'')*+'")}
ELISION = re.compile(r"'(?:tis|twas|til|em|n|s|t|\d\ds?)\b", re.IGNORECASE)
ESCAPE = re.compile(r'\\(?:[\\"/nt_\n ]|x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5})')
PATH = re.compile(r'"[^"]*(?<!\\)\\[^\\"uUx/][^"]*\.[A-Za-z]{3,4}"')
SETTING = re.compile(r"([A-Za-z][\w -]{0,30}):(?: |$)")
PHRASE_KEY = re.compile(r"\w[\w .-]{0,60}:(?: |$)", re.ASCII)
BLANK = re.compile(r"\{\{|\{[^:,{}]+\}")
COLOUR_CODE = re.compile(r"#[0-9a-fA-F]{3,6}\b")
MAX_LINE = 10_000  # well above the longest text that a setting takes
CONTEXT = 300  # characters on each side of a #
QUOTE_IT = "If it is part of the text, put the whole text in double quotes."


class TextLoader(yaml.BaseLoader):
    def __init__(
        self, text: str, file: str, kinds: Mapping[str, TextKind], name_of: Callable[[str], str]
    ) -> None:
        """`name_of` gives the setting that a key stands for, or nothing if there is none."""
        self.text, self.file, self.kinds, self.name_of = text, file, kinds, name_of
        self.aliases, self.anchors_seen = set(ALIAS.findall(text)), set[str]()
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []
        self.latest: Any = None
        self.key = ""  # the latest one
        self.is_due = self.is_item = False  # whether its text comes next, and as a list's entry
        self.wording: tuple[int, int] | None = None  # while under that key, how deep it is
        super().__init__(text)

    def fetch_more_tokens(self) -> None:
        if not (self.is_due and self._fetch_text()):
            super().fetch_more_tokens()
        before, token = self.latest, self.tokens[-1]
        self.latest, kind = token, self.kinds.get(self.key)
        if isinstance(token, yaml.ValueToken):
            self.key = self._setting_of(before) if isinstance(before, yaml.ScalarToken) else ""
            self.is_due, self.is_item = self.key in self.kinds, False
        elif isinstance(token, yaml.AnchorToken):
            self.anchors_seen.add(token.value)
        elif isinstance(token, yaml.BlockEntryToken | yaml.FlowSequenceStartToken):
            self.is_due = self.is_item = kind is TextKind.LIST and (self.is_due or self.is_item)
        elif isinstance(token, yaml.FlowEntryToken):
            self.is_due = self.is_item
        elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingStartToken):
            self.is_due = self.is_item = False
        elif not isinstance(token, yaml.TagToken):
            self.is_due = False

    def _setting_of(self, key: Any) -> str:
        depth = self.flow_level, 0 if self.flow_level else key.start_mark.column
        if self.wording and depth > self.wording:
            return PHRASE
        name = self.name_of(key.value)
        self.wording = depth if name == "wording" else None
        return name

    def _fetch_text(self) -> bool:
        """False leaves what comes next to YAML."""
        kind = self.kinds[self.key]
        gap = " " * (len(self._rest()) - len(self._rest().lstrip(" ")))
        self.forward(len(gap))
        rest = self._rest()
        if kind is TextKind.COLOUR:
            code = COLOUR_CODE.match(rest)
            return bool(code) and self._emit(code[0] if code else "", "")
        if not rest or (rest[0] == "#" and self._is_comment(gap, rest)):
            self._next_line(self.index)  # for its note on a line that starts with #
            self.scan_to_next_token()
            rest = self._rest()
            if not rest or re.match(r"-( |$)", rest) or self._is_outside(self.column, rest):
                return False
        if self.flow_level and rest[0] in ",]}":
            return False
        if rest[0] in QUOTED:
            return self._fetch_quoted(rest)
        return not self._is_yaml(rest, kind) and self._fetch_plain()

    def _is_yaml(self, rest: str, kind: TextKind) -> bool:
        if anchor := ANCHOR.match(rest):
            return anchor[1] in self.aliases or self._is_unused_anchor(anchor, kind)
        if alias := ALIAS.match(rest):  # one that is mistyped is left for YAML to refuse
            return alias[1] in self.anchors_seen or bool(self.anchors_seen and alias[1].islower())
        if rest[0] == "!" and kind is TextKind.IDENTITY and not TAG.match(rest):
            self._note(f"{quoted(rest.split()[0])} is read as a YAML tag, and left out.")
            return True
        if self.key == PHRASE and BLANK.match(rest):
            return False
        if rest[0] in "[{":
            return bool(BRACKETED.match(rest)) or (kind is TextKind.LIST and not self.is_item)
        if BLOCK_HEADER.match(rest) and not self.flow_level:
            is_number = rest[1:].strip().isdigit() and kind is not TextKind.IDENTITY
            return not is_number or self._next_line(self.index) is not None
        return bool(TAG.match(rest)) or (self.is_item and self._is_setting(rest))

    def _is_unused_anchor(self, anchor: re.Match[str], kind: TextKind) -> bool:
        after = anchor.string[anchor.end() :].strip()
        if after[:1] in tuple("\"'[|>") or (not after and anchor[1].islower()):
            return bool(after) or kind is not TextKind.PRINTED or self._doubt(anchor[0])
        is_label = len(anchor[1]) == 1 or "_" in anchor[1] or self.name_of(anchor[1])
        if kind in (TextKind.IDENTITY, TextKind.FILE) or (is_label and anchor[1].islower()):
            self._note(f"{quoted(anchor[0])} is read as a YAML anchor, and left out.")
            return True
        return anchor[1][0].islower() and self._doubt(anchor[0])

    def _doubt(self, anchor: str) -> bool:
        cause = f"{quoted(anchor)} could be a YAML anchor that nothing uses, or part of the text."
        self.problems.append(Problem(cause, f"{QUOTE_IT} If not, remove it.", *self._place()))
        return True

    def _fetch_quoted(self, rest: str) -> bool:
        mark, ending = rest[0], r"(?m) *(?:#|$|[,\]}])" if self.flow_level else r"(?m) *(?:#|$)"
        whole = QUOTED[mark].match(self.text, self.index)
        if ELISION.match(rest) and rest.count(mark) == 1 and not self._next_line(self.index):
            return self._fetch_plain()
        if not whole:
            return False
        if re.compile(ending).match(self.text, whole.end()):
            if number := re.compile(r"(?: (?=#\d))?(#.*)").match(self.text, whole.end()):
                self._note(f"{quoted(number[1])} is read as a comment.")
            is_path = PATH.fullmatch(whole[0]) and self.kinds[self.key] is not TextKind.IDENTITY
            if mark == "'" or not (is_path or self._has_stray_backslash(whole[0])):
                return False
            text = " ".join(whole[0][1:-1].split())
            return self._emit(whole[0], mark, re.sub(r'\\([\\"])', r"\1", text))
        if "\n" in whole[0] or rest[len(whole[0]) :].lstrip(" ").startswith((":", ",")):
            return self._is_sentence(whole) and self._fetch_plain()
        # Quotes within quotes, unless the first pair closes a phrase: "Easy" and "Hard".
        outer = re.match(rf"{mark}(.*?){mark}(?={ending[4:]})", rest)
        is_phrase = re.match(rf"{mark}[^{mark}]*\S{mark}\W", rest) and rest.count(mark) % 2 == 0
        if outer and not is_phrase and not ELISION.match(rest):
            return self._emit(outer[0], mark, outer[1])
        return self._fetch_plain()

    def _is_sentence(self, phrase: re.Match[str]) -> bool:
        """As in `"Easy": a first book`. In brackets a comma is missing, or it is a key."""
        is_key = self.is_item or not isinstance(self.latest, yaml.ValueToken)
        is_key = is_key or self.latest.end_mark.line != self.line
        return "\n" not in phrase[0] and not self.flow_level and not is_key

    def _has_stray_backslash(self, written: str) -> bool:
        """YAML's rarer escapes give control characters, which nobody wants in print."""
        return self.kinds[self.key] is not TextKind.IDENTITY and "\\" in ESCAPE.sub("", written)

    def _fetch_plain(self) -> bool:
        start = at = self.index
        text = ""
        while True:  # each turn takes one more line
            if len(text) >= MAX_LINE:
                raise refuse("This text is far too long.", "Shorten it.", *self._place())
            line = self._rest(at)
            part = self._text_in(line, text, at)
            text, end = text + part.rstrip(), at + len(part.rstrip())
            following = self._next_line(at) if part == line else None
            if following is None:
                break
            at, breaks = following, self.text.count("\n", end, following)
            text += "\n" * (breaks - 1) or " "
        for word in re.findall(r"(?<![\w'’-])([a-z_]+): ", text):
            if self.name_of(word):
                cause = f"{quoted(word + ':')} could be a setting, or part of the text."
                mend = f"{QUOTE_IT} If not, put it on a line of its own, or in {{ }} after a comma."
                self.problems.append(Problem(cause, mend, *self._place()))
        return end > start and self._emit(self.text[start:end], "", text.strip())

    def _text_in(self, line: str, earlier: str, at: int) -> str:
        """The line up to its comment or, in brackets, up to the end of the value."""
        depth = 0
        for mark in re.finditer(r"(?<= )#|[\[\]{},]" if self.flow_level else "(?<= )#", line):
            before, after = line[: mark.start()], line[mark.start() :]
            depth += (mark[0] in "[{") - (mark[0] in "]}")
            if mark[0] == "#":
                if self._is_comment(earlier + before, after, at):
                    return before
            elif depth < 0 or (mark[0] == "," and not depth and not self._in_number(before, after)):
                return before
        return line

    def _in_number(self, before: str, after: str) -> bool:
        is_title = self.kinds[self.key] is TextKind.PRINTED
        return is_title and before[-1:].isdigit() and bool(re.match(r",\d{3}\b", after))

    def _is_comment(self, before: str, after: str, at: int | None = None) -> bool:
        kind = self.kinds[self.key]
        if self.flow_level:
            if len(re.findall(r"[\]}]", after)) > len(re.findall(r"[\[{]", after)):
                if not re.match(r"[^\[{]*[\]}]", self._after_line(at)):
                    return False  # a comment would take the closing bracket with it
            elif not before.strip() and self.is_item and after[1:2] in " ":
                return True
        if not before.strip() and kind is TextKind.LIST and not self.is_item:
            return True
        verdict = judge_hash(before[-CONTEXT:], after[:CONTEXT], kind, self.key)
        if verdict is Hash.DOUBTFUL:
            cause = f"{quoted(after.strip())} could be a comment or part of the {self.key}."
            mend = f"{QUOTE_IT} If not, move it to a line of its own."
            self.problems.append(Problem(cause, mend, *self._place(at)))
        elif verdict is Hash.LIKELY_COMMENT:
            self._note(f"{quoted(after.strip())} is read as a comment.", at)
        return verdict is not Hash.TEXT

    def _next_line(self, at: int) -> int | None:
        """Where the text goes on, if it does."""
        gap = re.compile(r".*\n(?: *\n)*+( *)").match(self.text, at)
        line = self._rest(gap.end()) if gap else ""
        if not gap or not line or self._is_outside(len(gap[1]), line):
            return None
        if line[0] == "#":
            if re.match(r"#\d", line) and self.kinds[self.key] is TextKind.PRINTED:
                self._note(f"{quoted(line)} is read as a comment.", gap.end())
            return None
        ends = r"[,\]}]" if self.flow_level else r"- " if self.is_item else r"(?!)"
        return None if re.match(ends, line) else gap.end()

    def _is_outside(self, column: int, line: str) -> bool:
        is_end = column == 0 and re.match(r"(---|\.\.\.)( |$)", line)
        return (
            bool(is_end)
            or self._is_setting(line)
            or (not self.flow_level and column <= self.indent)
        )

    def _is_setting(self, line: str) -> bool:
        """A mistyped one too, which must not end up in print."""
        if self.key == PHRASE:
            return bool(PHRASE_KEY.match(line))
        key = SETTING.match(line)
        return key is not None and bool(self.name_of(key[1]) or re.fullmatch(r"[a-z_-]+", key[1]))

    def _rest(self, at: int | None = None) -> str:
        start = self.index if at is None else at
        return self.text[start : start + MAX_LINE].partition("\n")[0]

    def _after_line(self, at: int | None) -> str:
        start = (self.index if at is None else at) + len(self._rest(at))
        return self.text[start : start + MAX_LINE]

    def _emit(self, written: str, style: str, text: str | None = None) -> bool:
        start = self.get_mark()
        self.forward(len(written))
        end = self.get_mark()
        value = written if text is None else text
        self.tokens.append(yaml.ScalarToken(value, not style, start, end, style or None))
        self.allow_simple_key = False
        return True

    def _note(self, cause: str, at: int | None = None) -> None:
        mend = QUOTE_IT
        if self.kinds[self.key] is TextKind.IDENTITY:
            mend = "Removing it changes nothing."
        elif "comment" in cause:
            mend += " If not, move it to a line of its own."
        self.notes.append(Problem(cause, mend, *self._place(at)))

    def _place(self, at: int | None = None) -> tuple[str, int]:
        return self.file, self.line + 1 + self.text.count("\n", self.index, at or 0)
