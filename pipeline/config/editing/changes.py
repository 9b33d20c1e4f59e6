"""What a change does to a config's values, and the small steps that it comes down to."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from pipeline.config.editing.groups import in_order, short_key
from pipeline.config.editing.values import as_json, fingerprint, value_at
from pipeline.config.source import MAX_DEPTH, key_name
from pipeline.config.values import bare
from pipeline.errors import InputError, Keys, refuse

MAX_STEPS = 24  # each is read back, so a value that differs in more is written anew


class Change(NamedTuple):
    op: Literal["set", "remove", "insert", "move"]
    keys: Keys
    value: Any = None
    to: int = 0  # the place that a moved entry has afterwards


def steps_of(change: Change, values: dict[str, Any]) -> list[Change]:
    """Each touches one entry, of a group or a list that is there and does not end up empty."""
    keys = tuple(key_name(key) if isinstance(key, str) else key for key in change.keys)
    if not keys or not isinstance(keys[0], str) or len(keys) + _depth(change.value) > MAX_DEPTH:
        raise _nowhere(keys)
    op = "remove" if change.op == "set" and change.value is None else change.op
    if op in ("insert", "move") and not isinstance(keys[-1], int):
        raise _nowhere(keys)
    change = Change(op, keys, in_order(as_json(change.value, keys), keys), change.to)
    after = _changed(values, 0, change) or {}
    holder = value_at(values, keys[:-1])
    is_listed = isinstance(holder, list) and isinstance(keys[-1], int)
    if is_listed and holder and op != "set" and value_at(after, keys[:-1]):
        return [change]  # a comparison could not tell twins apart
    return [*_differences(values, after, ())]


def after_step(values: Any, step: Change, depth: int = 0) -> Any:
    if depth == len(step.keys):
        return step.value
    key, result = step.keys[depth], values.copy()
    if step.op == "set" or depth + 1 < len(step.keys):
        result[key] = after_step(value_at(values, (key,)), step, depth + 1)
    elif step.op == "insert":
        result.insert(key, step.value)
    elif step.op == "move":
        result.insert(step.to, result.pop(key))
    else:
        del result[key]
    return result


def _changed(old: Any, depth: int, change: Change) -> Any:
    """None for what goes."""
    if depth == len(change.keys):
        return change.value if change.op == "set" else None
    key, place = change.keys[depth], change.keys[:depth]
    if isinstance(key, int):
        return _changed_list(old, key, depth, change)
    short = "" if isinstance(old, dict | None) else short_key(place, old)
    if isinstance(old, list) and not short:
        raise _nowhere(change.keys)
    group = old if isinstance(old, dict) else {short: old} if short else {}
    new = _changed(group.get(key), depth + 1, change)
    if fingerprint(new) == fingerprint(group.get(key)):
        return old
    if (
        short
        and key == short
        and not isinstance(new, dict | None)
        and short_key(place, new) == short
    ):
        return new
    result = {name: item for name, item in (group | {key: new}).items() if item is not None}
    return result if result or (place and isinstance(place[-1], int)) else None


def _changed_list(old: Any, at: int, depth: int, change: Change) -> Any:
    is_empty = old is None or bare(str(old)) in ("none", "false")
    items = [*old] if isinstance(old, list) else [] if is_empty else [old]
    is_last = depth + 1 == len(change.keys)
    may_add = change.op == "set" or (is_last and change.op == "insert")
    is_move = is_last and change.op == "move"
    if not 0 <= at < len(items) + may_add or (is_move and not 0 <= change.to < len(items)):
        raise _nowhere(change.keys)
    if is_last and change.op != "set":
        return after_step(items, change, depth) or None
    new = _changed(value_at(items, (at,)), depth + 1, change)
    items[at : at + 1] = [new if new is not None or items[at] is None else {}]
    return items


def _differences(old: Any, new: Any, keys: Keys) -> Iterator[Change]:
    if fingerprint(old) == fingerprint(new):
        return
    steps: list[Change] = []
    if isinstance(old, dict) and isinstance(new, dict) and old and new:
        for key, item in new.items():
            steps += _differences(old.get(key), item, (*keys, key))
        steps += (Change("remove", (*keys, key)) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        steps += _list_differences(old, new, keys)
    is_fine = steps and (len(steps) <= MAX_STEPS or not keys)
    yield from steps if is_fine else [Change("set", keys, new)]


def _list_differences(old: list[Any], new: list[Any], keys: Keys) -> Iterator[Change]:
    """From the end, so that no step shifts the entries of the next."""
    before, after = [*map(fingerprint, old)], [*map(fingerprint, new)]
    if sorted(before) == sorted(after):
        for to, wanted in enumerate(after):
            if (at := before.index(wanted, to)) != to:
                before.insert(to, before.pop(at))
                yield Change("move", (*keys, at), to=to)
        return
    for _, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes()[::-1]:
        paired = min(end - start, last - first)
        for at in range(paired):
            yield from _differences(old[start + at], new[first + at], (*keys, start + at))
        for at in range(paired, last - first):
            yield Change("insert", (*keys, start + at), new[first + at])
        for _ in range(paired, end - start):
            yield Change("remove", (*keys, start + paired))


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _nowhere(keys: Keys) -> InputError:
    cause = "The config has no place for this change."
    return refuse(cause, "Reload the page, and make it again.").about(*keys)
