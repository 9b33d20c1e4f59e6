"""Seeded damage to sound values, and a count of what the damaged ones came to."""

import random
from collections import Counter

dice = random.Random(1)
NUMBERS = [-(2**31), -(10**8), -2, -1, 0, 1, 2, 3, 7, 16, 17, 255, 256, 441, 10**8, 2**31 - 1]
STRANGERS = [None, "", "x", b"", (), [], {}, {1: 2}, 1.5, float("nan"), True, 2**70, [[]], object()]
outcomes = Counter()


def damaged(value):
    """Mostly a small change that keeps the type, since that gets furthest."""
    if dice.random() < 0.1:
        return dice.choice(STRANGERS + NUMBERS)
    if isinstance(value, int):
        return dice.choice([value - 1, value + 1, -value, dice.choice(NUMBERS)])
    if hasattr(value, "_fields"):
        name = dice.choice(value._fields)
        return value._replace(**{name: damaged(getattr(value, name))})
    if isinstance(value, dict) and value:
        key = dice.choice(list(value))
        return value | {key: damaged(value[key])}
    if isinstance(value, str):
        return "".join(_edited(list(value), lambda _: dice.choice("abgz019.-,/ \n\0é")))
    if isinstance(value, bytes):
        return bytes(_edited(list(value), lambda _: dice.choice([*range(18), 255])))
    if isinstance(value, list | tuple):
        return type(value)(_edited(list(value), damaged))
    return dice.choice(STRANGERS)


def _edited(items, change):
    if not items:
        return [change(0)]
    at, other, edit = dice.randrange(len(items)), dice.randrange(len(items)), dice.randrange(9)
    if edit == 0:
        return items[:at]
    if edit == 1:
        return items + items[at:]
    if edit == 2:
        del items[at]
    elif edit == 3:
        items[at], items[other] = items[other], items[at]
    else:
        items[at] = items[other] if edit == 4 else change(items[at])
    return items


def attempt(refusals, function, *arguments, share=0.7):
    """Call it, in that share of calls with one argument damaged. None means that it refused."""
    arguments = list(arguments)
    if arguments and dice.random() < share:
        at = dice.randrange(len(arguments))
        arguments[at] = damaged(arguments[at])
    name = function.__qualname__
    print(name, repr(arguments)[:1500], flush=True)  # the last line names a crash
    try:
        result = function(*arguments)
    except refusals:
        outcomes[name, "refused"] += 1
        return None
    outcomes[name, "answered"] += 1
    return result


def check_reach(names):
    """A fuzzer that is always refused, or never, has tested little."""
    for name in names:
        assert min(outcomes[name, "refused"], outcomes[name, "answered"]) >= 5, (name, outcomes)
