"""Judges a wall maze's record, sharing no code with the family."""

from collections import defaultdict


def links(givens):
    joined = defaultdict(set)
    for one, other in givens["passages"]:
        joined[one].add(other)
        joined[other].add(one)
    return joined


def all_routes(givens):
    """By trying every way."""
    joined, found, stack = links(givens), [], [[givens["start"]]]
    while stack:
        way = stack.pop()
        if way[-1] == givens["goal"]:
            found.append(way)
        else:
            stack += [[*way, cell] for cell in joined[way[-1]] if cell not in way]
    return found


def is_tree(givens):
    """Every cell can be reached, and by one way only."""
    groups = {cell: {cell} for cell in range(givens["cells"])}
    for one, other in givens["passages"]:
        small, large = sorted((groups[one], groups[other]), key=len)
        if small is large:
            return False
        large |= small
        groups.update(dict.fromkeys(small, large))
    return len(groups[0]) == givens["cells"]


def wrong_turns(givens, route):
    """The place on the route and the depth of each."""
    joined, on_route = links(givens), set(route)

    def depth(cell, before):
        return 1 + max((depth(each, cell) for each in joined[cell] - {before}), default=0)

    return [
        (at, depth(off, cell)) for at, cell in enumerate(route) for off in joined[cell] - on_route
    ]


def measures(givens, route):
    """The route's length, its decisions, and the wrong turns in the half that has less."""
    turns = [(at, depth) for at, depth in wrong_turns(givens, route) if depth > 1]
    middle = (len(route) - 1) / 2
    first = sum(depth for at, depth in turns if at <= middle)
    second = sum(depth for at, depth in turns if at >= middle)
    return len(route), len({at for at, _ in turns}), min(first, second)
