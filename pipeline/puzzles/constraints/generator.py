"""What the generators of the families of constraints share."""

from pipeline.puzzles.family import Maker
from pipeline.puzzles.model import BLANK, Board, Kind


class ConstraintMaker(Maker):
    def blank(self, kind: Kind) -> Board:
        return Board(kind.family, kind.size, kind.size, (BLANK,) * kind.size**2, kind.variant)

    def teaching_kind(self, kind: Kind) -> Kind:
        alike = (each for each in self.kinds if each.variant == kind.variant)
        return min(alike, key=lambda each: each.size)
