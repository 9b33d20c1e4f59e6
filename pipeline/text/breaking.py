"""Breaks a paragraph: first finds how few lines it needs, then the best way to fill that many."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import inf

from pipeline.text.characters import has_cjk
from pipeline.text.opportunities import Break, Rank, inner_breaks, word_breaks

Span = tuple[int, int]

ROUNDING = 1e-9
MAX_LINES = 200  # a longer paragraph is only filled, line by line
# A last line under this share of the measure is a stub, and a single word under that is alone.
STUB, ALONE = 0.12, 0.34
STUB_COST, ALONE_COST = 0.15, 0.6
IN_PHRASE_COST = 1.0  # in display type


class Breaker:
    """`advances` has the room for each character of the text, in ems."""

    def __init__(self, text: str, advances: Sequence[float], language: str) -> None:
        self.text = text
        self.pens = [0.0, *accumulate(advances)]
        last = Break(len(text), len(text))
        self.words = [Break(0, 0), *word_breaks(text, language), last]

    def longest_word(self) -> float:
        return max(self._width(before, after) for before, after in pairwise(self.words))

    def spans(self, room: float, *, even: bool = False, plain: bool = False) -> list[Span]:
        """`even` lines are of one length, the last too. For `plain`, see `_filled_plainly`."""
        room = max(room, ROUNDING) + ROUNDING
        breaks = self._opened(room, even)
        if plain:
            filled = self._filled_plainly(room)
            breaks = sorted(({b.end: b for b in filled} | {b.end: b for b in breaks}).values())
        else:
            filled = [breaks[at] for at in self._filled(breaks, room)]
        if 2 < len(filled) <= MAX_LINES:
            filled = self._best(breaks, len(filled) - 1, room, even) or filled
        return [(before.resume, after.end) for before, after in pairwise(filled)]

    def _width(self, before: Break, after: Break) -> float:
        return self.pens[after.end] - self.pens[before.resume]

    def _opened(self, room: float, even: bool) -> list[Break]:
        """Word breaks, and worse ones where a piece is too long. Body CJK parts anywhere."""
        breaks = self.words
        anywhere = not even and has_cjk(self.text)
        for rank in (Rank.IDEOGRAPH, Rank.HYPHEN, Rank.LETTER):
            added = [
                each._replace(cost=IN_PHRASE_COST) if even and rank == Rank.IDEOGRAPH else each
                for before, after in pairwise(breaks)
                if self._width(before, after) > room or (anywhere and rank == Rank.IDEOGRAPH)
                for each in inner_breaks(self.text, before.resume, after.end)
                if each.rank == rank
            ]
            if not added and self.longest_word() <= room:
                break
            breaks = sorted([*breaks, *added])
        return breaks

    def _filled(self, breaks: list[Break], room: float) -> list[int]:
        """The indices of the breaks that put as much as possible on each line."""
        ends, chosen = [self.pens[each.end] for each in breaks], [0]
        while chosen[-1] < len(breaks) - 1:
            furthest = bisect_right(ends, self.pens[breaks[chosen[-1]].resume] + room) - 1
            chosen.append(max(furthest, chosen[-1] + 1))
        return chosen

    def _filled_plainly(self, room: float) -> list[Break]:
        """At spaces only, with a word that is too long on new lines of its own.

        The pages of existing books, and so their spines, follow from this number of lines.
        """
        first, *inner, last = self.words
        spaces = [first, *(each for each in inner if each.resume > each.end), last]
        chosen = [first]
        for before, after in pairwise(spaces):
            if self._width(chosen[-1], after) <= room:
                continue
            if before is not first:
                chosen.append(before)
            if self._width(before, after) > room:
                letters = [before, *inner_breaks(self.text, before.resume, after.end), after]
                chosen += [letters[at] for at in self._filled(letters, room)[1:-1]]
        return [*chosen, last]

    def _best(self, breaks: list[Break], count: int, room: float, even: bool) -> list[Break]:
        """The cheapest setting in exactly `count` lines, or none if a letter overfills a line."""
        starts = [self.pens[each.resume] for each in breaks]
        ends = [self.pens[each.end] for each in breaks]
        last = len(breaks) - 1
        earliest = [last]  # from which the lines that are left can still reach the end
        for _ in range(count - 1):
            earliest.append(bisect_left(starts, ends[earliest[-1]] - room))
        layers: list[dict[int, tuple[float, int]]] = [{0: (0, 0)}]  # break: cost, the one before
        for left in reversed(range(count)):
            layer: dict[int, tuple[float, int]] = {}
            for before, (so_far, _) in layers[-1].items():
                furthest = min(bisect_right(ends, starts[before] + room) - 1, last - left)
                for after in range(max(before + 1, earliest[left]), furthest + 1):
                    share = (ends[after] - starts[before]) / room
                    cost = so_far + breaks[after].cost + (1 - share) ** 2 * (even or left > 0)
                    if not left:
                        alone = share < ALONE and before + 1 == after
                        cost += ALONE_COST * alone + STUB_COST * (share < STUB)
                    if cost < layer.get(after, (inf, 0))[0]:
                        layer[after] = cost, before
            layers.append(layer)
        if last not in layers[-1]:
            return []
        chosen = [last]
        for layer in reversed(layers[1:]):
            chosen.append(layer[chosen[-1]][1])
        return [breaks[at] for at in reversed(chosen)]
