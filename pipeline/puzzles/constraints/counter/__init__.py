"""Counts solutions by search: the second opinion, which shares no technique code.

It guesses where rules have failed most, backs out of guesses that have no bearing on a failure,
and now and then starts afresh. So the parts of a large board cost their sum, not their product.
"""

import threading
from contextlib import suppress

from pipeline.errors import refuse
from pipeline.puzzles.constraints.counter import rules
from pipeline.puzzles.constraints.counter.implied import implied_rules
from pipeline.puzzles.constraints.counter.network import Network
from pipeline.puzzles.constraints.table import Constraints

SPARE_GUESSES = 200_000  # beyond those that the solutions asked for may need
FIRST_FAILURES = 25  # before the first restart
# Implied rules take time to find. At these restarts come those of so many units and cells.
IMPLIED_AT = {1: (1, 5), 5: (3, 4), 10: (rules.MAX_TOP, 12)}
# Many short runs find a solution soonest, and long ones show that there is no other.
GROWTH_TO_FIND, GROWTH_TO_PROVE = 32, 2  # each run is longer by one part in so many
LIMITS = (
    f"A puzzle can have {rules.MAX_CELLS:,} cells, values up to {rules.MAX_TOP}"
    f" and {rules.MAX_WIDTH} cells in a cage."
)


class _Cache(threading.local):
    @property
    def network(self) -> Network:
        if not hasattr(self, "made"):
            self.made = Network()
        return self.made


_CACHE = _Cache()


def solutions(constraints: Constraints, limit: int) -> list[tuple[int, ...]]:
    """Up to `limit` solutions in a fixed order, each with a value for every cell, or HOLE."""
    network = _CACHE.network
    try:
        _load(network, constraints)
    except ValueError:
        raise refuse("This puzzle is too large, or its clues do not fit it.", LIMITS) from None
    found: dict[tuple[int, ...], None] = {}  # a restart may meet one again
    guesses = allowed = SPARE_GUESSES + limit * len(constraints.cells)
    implied: set[rules.Rule] = set()
    failures, restarts, patience = 0, 0, FIRST_FAILURES
    while len(found) < limit:
        if not network.settle():
            failures += 1
        elif failures >= patience:
            network.restart()
            restarts += 1
            if restarts in IMPLIED_AT:
                _add_implied(network, constraints, IMPLIED_AT[restarts], implied)
            failures = 0
            patience += 1 + patience // (GROWTH_TO_PROVE if found else GROWTH_TO_FIND)
            continue
        elif network.guess():
            guesses -= 1
            if not guesses:
                raise refuse(
                    f"This puzzle was still undecided after {allowed:,} guesses.",
                    "Its clues say too little: check that none was lost.",
                )
            continue
        else:
            found[network.values()] = None
        if not network.refute():
            break
    return sorted(found)


def _load(network: Network, constraints: Constraints) -> None:
    network.load(constraints.top, tuple(constraints.cells))
    for unit in constraints.units:
        network.add(rules.DIFFERENT, unit)
    for pair in constraints.less:
        network.add(rules.LESS, pair)
    for cage in constraints.cages:
        for rule in rules.rules_of(cage):
            network.add(*rule)


def _add_implied(
    network: Network, constraints: Constraints, reach: tuple[int, int], added: set[rules.Rule]
) -> None:
    with suppress(ValueError):  # the network is full, and can do without them
        for rule in implied_rules(constraints, *reach):
            if rule not in added:
                added.add(rule)
                network.add(*rule)
