"""Tries each way of writing a step, and keeps the first that reads back as was meant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pipeline.config.editing.changes import Change, after_step, steps_of
from pipeline.config.editing.lines import column_of
from pipeline.config.editing.sharing import unshared
from pipeline.config.editing.spans import Node, Reading, reading_of
from pipeline.config.editing.splices import Splicer
from pipeline.config.editing.values import fingerprint, value_at
from pipeline.config.editing.writing import Caution, Writer
from pipeline.config.load import saved_config
from pipeline.config.source import tab_width
from pipeline.errors import InputError, Keys, Problem, refuse
from pipeline.storage.resaving import origins


def edited_file(data: bytes, changes: Sequence[Change], file: str) -> bytes:
    """A character that the file's encoding lacks is written as an escape."""
    saved = saved_config(data, file)
    text = edited_text(saved.text, changes, file)
    kept = saved.in_own_encoding(text)
    kept = kept or saved.in_own_encoding(edited_text(saved.text, changes, file, is_ascii=True))
    return kept or saved.with_text(text)


def edited_text(
    text: str, changes: Sequence[Change], file: str = "", *, is_ascii: bool = False
) -> str:
    """All of the changes, or an error."""
    ended = text if text.endswith("\n") else f"{text}\n"
    first = last = reading_of(ended, file)
    for change in changes:
        for step in steps_of(change, last.values):
            last = _after(last, step, Writer(_indentation(last), is_ascii=is_ascii))
    if last.text == first.text:
        return text
    result = _as_typed(ended, first.text, last.text)
    if not _reads_as(result, last):
        raise _unwritable(changes[-1].keys)
    is_same_ending = result.endswith(f"\n{text.rpartition(chr(10))[2]}\n")
    stays_open = ended != text and (is_same_ending or _reads_as(result[:-1], last))
    return result[:-1] if stays_open else result


def _reads_as(text: str, meant: Reading) -> bool:
    with suppress(InputError):
        return fingerprint(reading_of(text, meant.source.file).values) == fingerprint(meant.values)
    return False


def _as_typed(typed: str, before: str, after: str) -> str:
    """Gives back the tabs and odd spaces that the reader mends."""
    if typed == before:
        return after
    old, new = typed.split("\n"), after.split("\n")
    has_tabs, width = re.search(r"(?m)^\t+\S", typed), tab_width(typed)

    def indented(line: str) -> str:
        tabs = (len(line) - len(line.lstrip(" "))) // width if has_tabs else 0
        return "\t" * tabs + line[tabs * width :]

    found = zip(new, origins(before.split("\n"), new), strict=True)
    return "\n".join(indented(line) if at is None else old[at] for line, at in found)


def _indentation(reading: Reading) -> int:
    """That of the first group or list that is indented."""
    firsts = (each.value.entries[0] for each in reading.root.entries if each.value.is_block)
    margin = column_of(reading.text, reading.root.entries[0].start) if reading.root.entries else 0
    steps = (column_of(reading.text, entry.start) - margin for entry in firsts)
    return next((step for step in steps if step > 0), 2)


def _after(reading: Reading, step: Change, writer: Writer) -> Reading:
    meant, old = fingerprint(after_step(reading.values, step)), reading.source
    noted = None
    for text in _attempts(reading, step, writer):
        with suppress(InputError):
            new = reading_of(text, old.file)
            if fingerprint(new.values) == meant and not _adds(old.problems, new.source.problems):
                if not _adds(old.notes, new.source.notes):
                    return new
                noted = noted or new
    if noted is None:
        raise _unwritable(step.keys)
    return noted


def _adds(before: list[Problem], after: list[Problem]) -> bool:
    """By their advice, since a cause may name a line that has moved."""
    return bool(Counter(each.mend for each in after) - Counter(each.mend for each in before))


def _attempts(reading: Reading, step: Change, writer: Writer) -> Iterator[str]:
    """From the one that disturbs least."""
    yield from _spliced(reading, step, writer)
    if any(node.is_alias for node in reading.root.walk()):
        keys = step.keys[:-1] if step.op in ("insert", "move") else step.keys
        with suppress(InputError):
            reading = reading_of(unshared(reading, keys, writer), reading.source.file)
            yield from _spliced(reading, step, writer)
    # Brackets of an odd shape are written anew, unless that would lose a comment.
    holder, depth = _holder(reading.root, step.keys)
    if depth and holder.is_flow and "#" not in reading.text[holder.start : holder.end]:
        yield from _spliced(reading, _whole(reading, step, depth), writer)


def _spliced(reading: Reading, step: Change, writer: Writer) -> Iterator[str]:
    text, root = reading.text, reading.root
    if not step.keys:  # the first setting, or the last
        new = "\n".join(writer.setting(key, item, 0) for key, item in step.value.items())
        yield text[: root.start] + (new or "{}") + text[root.end :]
        return
    holder, depth = _holder(root, step.keys)
    if depth + 1 < len(step.keys):  # a value of its own overrides an alias or a merge
        step = _whole(reading, step, depth + 1)
    steps = [step]
    if step.op == "remove" and holder.entry("<<"):
        steps.append(Change("set", step.keys, None))
    for each in steps:
        for caution in Caution:
            if made := Splicer(text, holder, writer._replace(caution=caution)).make(each):
                yield made


def _holder(root: Node, keys: Keys) -> tuple[Node, int]:
    """The innermost group or list on the way that is written out, and how deep it is."""
    for depth, key in enumerate(keys[:-1]):
        entry = root.entry(key)
        if entry is None or not entry.value.entries:
            return root, depth
        root = entry.value
    return root, max(len(keys) - 1, 0)


def _whole(reading: Reading, step: Change, depth: int) -> Change:
    keys = step.keys[:depth]
    return Change("set", keys, value_at(after_step(reading.values, step), keys))


def _unwritable(keys: Keys) -> InputError:
    cause = "This change cannot be written without changing something else, so it was not made."
    return refuse(cause, "Make it in the YAML.").about(*keys)
