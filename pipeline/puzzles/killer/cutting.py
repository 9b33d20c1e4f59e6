"""Cuts a filled grid into cages that a half turn maps onto each other. Frozen: IDs depend on it."""

from collections.abc import Sequence

from pipeline.puzzles.adjacency import neighbour_table
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import Cells

LARGEST = 5
CENTRE_SIZES = (3, 3, 5)  # a cage around the middle cell is its own image
IMAGE_SHIFT = 16

Cut = Sequence[Cells]  # one cage of each pair, with its cells in any order


class Cutter:
    """Grows one cage of each pair. The image of a cell is `last - cell`."""

    def __init__(
        self, size: int, solution: Sequence[int], sizes: Sequence[int], stream: Stream
    ) -> None:
        self.sizes = sizes  # of which each cage draws one
        self.near, self.last, self.stream = neighbour_table(size), size * size - 1, stream
        # A cell's digit and its image's in one mask, so that one test serves both cages.
        self.digits = [
            1 << digit | 1 << image + IMAGE_SHIFT
            for digit, image in zip(solution, reversed(solution), strict=True)
        ]
        self.free: list[bool] = []

    def cut(self, kept: Cut = ()) -> Cut:
        """Connected cages with no digit twice, for the cells that are in none of those kept.

        By ill luck there may be no way to finish, and then it gives no cages at all.
        """
        self.free = free = [True] * (self.last + 1)
        for cage in kept:
            for cell in cage:
                free[cell] = free[self.last - cell] = False
        cages, strays = list(kept), []
        if self.last % 2 == 0 and free[self.last // 2]:
            cages.append(self._centre())
            if not cages[-1]:
                return ()
        for cell in range((self.last + 1) // 2):
            if free[cell]:
                cage = self._grow(cell, self.sizes[self.stream.below(len(self.sizes))])
                if len(cage) > 1:
                    cages.append(cage)
                else:
                    strays.append(cell)
        return cages if all(self._adopt(cell, cages) for cell in strays) else ()

    def cut_again(self, cages: Cut, cell: int) -> Cut:
        """The same, but for the cages at a cell and beside it."""
        around = {each for near in (cell, *self.near[cell]) for each in (near, self.last - near)}
        return self.cut([cage for cage in cages if around.isdisjoint(cage)])

    def joined(self, cages: Cut, cell: int, other: int) -> Cut:
        """The same, with the cages at two cells made one, or no cages if that cannot be."""
        whole: Cells = ()
        apart, used = [], 0
        for cage in cages:
            own = cage if cell in cage or other in cage else ()
            if self.last - cell in cage or self.last - other in cage:
                if own:  # the two are each other's image, or meet in the middle
                    return ()
                own = tuple([self.last - each for each in cage])
            if not own:
                apart.append(cage)
            whole += own
        for each in whole:
            used |= self.digits[each]
        fits = len(apart) == len(cages) - 2 and used.bit_count() == 2 * len(whole) <= 2 * LARGEST
        return [*apart, whole] if fits else ()

    def with_image(self, cage: Cells) -> list[Cells]:
        return (
            [cage] if self.is_centre(cage) else [cage, tuple([self.last - cell for cell in cage])]
        )

    def is_centre(self, cage: Cells) -> bool:
        return 2 * cage[0] == self.last

    def _grow(self, cell: int, size: int) -> Cells:
        free, digits, near, last = self.free, self.digits, self.near, self.last
        cage, used, edge = [cell], digits[cell], near[cell]
        free[cell] = free[last - cell] = False
        for _ in range(size - 1):
            choices = [other for other in edge if free[other] and not digits[other] & used]
            if not choices:
                break
            cell = choices[self.stream.below(len(choices))]
            cage.append(cell)
            used |= digits[cell]
            edge += near[cell]
            free[cell] = free[last - cell] = False
        return tuple(cage)

    def _centre(self) -> Cells:
        size = CENTRE_SIZES[self.stream.below(len(CENTRE_SIZES))]
        half = self._grow(self.last // 2, (size + 1) // 2)
        cage = (*half, *(self.last - cell for cell in half[1:]))
        digits = {self.digits[cell] % (1 << IMAGE_SHIFT) for cell in cage}
        return cage if len(digits) == len(cage) > 1 else ()

    def _adopt(self, stray: int, cages: list[Cells]) -> bool:
        """A cell left alone joins the smallest cage that can take it or its image."""
        homes = [
            (len(cage), index, cell)
            for cell in (stray, self.last - stray)
            for near in [{*self.near[cell]}]
            for index, cage in enumerate(cages)
            if not near.isdisjoint(cage)
            and len(cage) < LARGEST
            and not self.is_centre(cage)
            and not any(self.digits[cell] & self.digits[other] for other in cage)
        ]
        if homes:
            _, index, cell = min(homes)
            cages[index] += (cell,)
        return bool(homes)
