"""Makes one step in a config's text."""

import re
from typing import Any, NamedTuple

from pipeline.config.editing.changes import Change
from pipeline.config.editing.groups import key_order
from pipeline.config.editing.lines import (
    above,
    below,
    column_of,
    is_by_lines,
    line_end,
    line_start,
    starts_line,
)
from pipeline.config.editing.spans import Entry, Node
from pipeline.config.editing.writing import Writer
from pipeline.errors import Keys

COMMA = re.compile(r" *, *")


class Splicer(NamedTuple):
    """Each method gives the whole new text."""

    text: str
    holder: Node  # the group or the list that the step is in
    writer: Writer

    def make(self, step: Change) -> str | None:
        key, entries = step.keys[-1], self.holder.entries
        if not entries or isinstance(key, int) != self.holder.is_list:
            return None
        if step.op == "insert":
            return self._add(int(key), key, step.value)
        if (entry := self.holder.entry(key)) is None:
            return self._add_setting(step.keys, step.value) if step.op == "set" else None
        if step.op == "set":
            return self.replace(entry, step.value)
        at = entries.index(entry)
        return self._move(at, step.to) if step.op == "move" else self._remove(at)

    def _put(self, start: int, end: int, new: str = "") -> str:
        return self.text[:start] + new + self.text[end:]

    def replace(self, entry: Entry, value: Any) -> str:
        text, old, writer = self.text, entry.value, self.writer
        if self.holder.is_flow or entry.opened is None:
            new = writer.inline(value, style=old.style)
            if entry.opened is None and self.holder.is_group:
                key = text[entry.start : entry.end].partition(":")[0]
                return self._put(entry.start, entry.end, f"{key}: {new}")
            return self._put(old.start, old.end, " " * (text[old.start - 1] == ":") + new)
        stays_flow = old.is_flow and (old.is_group or (old.entries and isinstance(value, list)))
        if isinstance(value, dict | list) and (stays_flow or self.holder.is_list):
            head, body = writer.inline(value), ""
        else:
            head, body = writer.block(value, column_of(text, entry.start), old.style)
        first_end, last_end = line_end(text, entry.opened), line_end(text, old.end)
        if old.start > first_end and not (old.is_block or body or old.style in ("|", ">")):
            return self._put(old.start, old.end, head)
        # The comment on the first line stays on it.
        if old.style in ("|", ">") or (old.is_block and old.entries[0].start > first_end):
            comment = re.search(r" +#.*|$", text[entry.opened : first_end])
            remark = comment[0] if comment else ""
        else:
            remark = text[old.end : last_end]
        gap = re.match(r" +(?=[^ #])|", text[entry.opened : first_end])
        space = (gap and gap[0]) or " "
        return self._put(entry.opened, last_end, (head and space + head) + remark + body)

    def _add_setting(self, keys: Keys, value: Any) -> str:
        """Under the comment that shows it switched off, or else after the key that it follows."""
        text, entries, key = self.text, self.holder.entries, str(keys[-1])
        if self.holder.is_block and not self.writer.caution:
            column = column_of(text, entries[0].start)
            sample = re.compile(
                rf"(?m)^ {{{column}}}# ?{re.escape(key)}:.*\n(?! *#  | {{{column + 1}}})"
            )
            end = len(text) if len(keys) == 1 else self._end_of_comments(column)
            if found := sample.search(text, entries[0].start, end):
                new = f"{' ' * column}{self.writer.setting(key, value, column)}\n"
                return self._put(found.end(), found.end(), new)
        order = key_order(keys[:-1])
        if key not in order:
            return self._add(len(entries), key, value)
        places = {entry.key: at for at, entry in enumerate(entries)}
        earlier = (places[name] for name in order[: order.index(key)][::-1] if name in places)
        return self._add(next(earlier, -1) + 1, key, value)

    def _end_of_comments(self, column: int) -> int:
        comments = re.compile(rf".*\n(?: {{{column},}}#.*\n)*").match(self.text, self.holder.end)
        return comments.end() if comments else self.holder.end

    def _add(self, at: int, key: str | int, value: Any) -> str:
        text, holder, entries = self.text, self.holder, self.holder.entries
        beside = entries[max(at - 1, 0)]
        column = column_of(text, beside.start)
        new = self._written(key, value, beside)
        if holder.is_flow and not is_by_lines(text, holder):
            if at:
                return self._put(beside.end, beside.end, f", {new}")
            return self._put(beside.start, beside.start, f"{new}, ")
        if not at and not starts_line(text, beside.start):  # it follows a dash
            return self._put(beside.start, beside.start, f"{new}\n{' ' * column}")
        has_comma = holder.is_flow and (not at or COMMA.match(text, beside.end))
        line, gap = f"{' ' * column}{new}{',' * bool(has_comma)}\n", self._gap()
        if not at:
            # The comments that open a file are its heading, and stay on top.
            start = above(text, holder, 0) or line_start(text, beside.start)
            return self._put(start, start, line + gap)
        end = below(text, beside)
        comma = "," * (holder.is_flow and not has_comma)
        return self._put(beside.end, end, comma + text[beside.end : end] + gap + line)

    def _written(self, key: str | int, value: Any, beside: Entry) -> str:
        """Like the entry that it goes beside."""
        writer, column = self.writer, column_of(self.text, beside.start)
        if self.holder.is_flow:
            return (
                writer.inline({key: value})[1:-1] if isinstance(key, str) else writer.inline(value)
            )
        if isinstance(key, int):
            gap = beside.value.start - beside.start - 1
            gap = gap if self.text[beside.start + 1 : beside.value.start] == " " * gap else 1
            return writer.item(value, column, as_flow=not beside.value.is_block, gap=gap or 1)
        if isinstance(value, dict) and all(each.value.is_flow for each in self.holder.entries):
            return writer.inline({key: value})[1:-1]
        return writer.setting(key, value, column)

    def _gap(self) -> str:
        """The blank line that a list has between its entries."""
        if not self.holder.is_list or len(self.holder.entries) < 2:
            return ""
        return "\n" * self.text.startswith("\n", below(self.text, self.holder.entries[0]))

    def _remove(self, at: int) -> str:
        text, holder, entry = self.text, self.holder, self.holder.entries[at]
        is_last = at + 1 == len(holder.entries)
        if holder.is_flow and not is_by_lines(text, holder):
            before = holder.entries[at - 1].end if at else entry.start
            if is_last and COMMA.fullmatch(text, before, entry.start):
                return self._put(before, entry.end)
            comma = COMMA.match(text, entry.end)
            return self._put(entry.start, comma.end() if comma else entry.end)
        start, end = line_start(text, entry.start), line_end(text, entry.end) + 1
        if not starts_line(text, entry.start):  # the next line moves up to the dash
            return self._put(entry.start, len(text) - len(text[end:].lstrip()))
        if holder.is_list:
            start, end = above(text, holder, at), below(text, entry)
            if is_last and self._gap() and text.endswith("\n\n", 0, start):
                return self._put(start - 1, end)
        elif self.writer.caution:  # comments left behind could join a block of text above
            end = below(text, entry)
        is_apart = text.endswith("\n\n", 0, start) or (holder.is_list and not at)
        kept = self._comments_in(entry) if holder.is_group and not self.writer.caution else ""
        return self._put(start, end + (is_apart and not kept and text.startswith("\n", end)), kept)

    def _comments_in(self, entry: Entry) -> str:
        """Those between a group's key and its first setting."""
        if not (entry.value.is_block and entry.value.is_group):
            return ""
        return "".join(
            re.findall(r"(?m)^ *#.*\n", self.text[entry.start : entry.value.entries[0].start])
        )

    def _move(self, at: int, to: int) -> str:
        """The entries change places, and what lies between them stays."""
        text, holder, entries = self.text, self.holder, self.holder.entries
        spans = [(entry.start, entry.end) for entry in entries]
        if by_lines := is_by_lines(text, holder):
            spans = [(above(text, holder, n), below(text, each)) for n, each in enumerate(entries)]
        pieces = [text[start:end] for start, end in spans]
        last = entries[-1]
        lacks_comma = by_lines and holder.is_flow and not COMMA.match(text, last.end)
        if lacks_comma and len(entries) - 1 in (at, to):
            pieces[-1] = f"{text[spans[-1][0] : last.end]},{text[last.end : spans[-1][1]]}"
        pieces.insert(to, pieces.pop(at))
        for (start, end), piece in zip(spans[::-1], pieces[::-1], strict=True):
            text = text[:start] + piece + text[end:]
        return text
