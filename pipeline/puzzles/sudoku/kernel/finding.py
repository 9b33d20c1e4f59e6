"""The deduction that was last found: its technique, its evidence and its effect."""

from pipeline.puzzles.c_arrays import allot

Listed = tuple[int, ...]


class Finding:
    """One reusable record, so that digging allocates nothing."""

    bases: list[int]  # the units in which the pattern lies
    covers: list[int]  # the units that it clears
    evidence: list[int]
    losers: list[int]  # cells that lose candidates,
    losses: list[int]  # and the digits that each loses

    def __init__(self) -> None:
        allot(self)
        self.technique = 0
        self.begin(0)

    def begin(self, digits: int) -> None:
        self.digits = digits
        self.target = -1  # the cell that a single fills
        self.base_count = self.cover_count = self.evidence_count = self.loser_count = 0

    def add_base(self, unit: int) -> None:
        self.bases[self.base_count] = unit
        self.base_count += 1

    def add_cover(self, unit: int) -> None:
        self.covers[self.cover_count] = unit
        self.cover_count += 1

    def add_evidence(self, cell: int) -> None:
        self.evidence[self.evidence_count] = cell
        self.evidence_count += 1

    def add_loss(self, cell: int, digits: int) -> None:
        if digits:
            self.losers[self.loser_count] = cell
            self.losses[self.loser_count] = digits
            self.loser_count += 1

    def listed(self) -> tuple[Listed, Listed, Listed, tuple[tuple[int, int], ...]]:
        """Bases, covers, evidence and losses as Python values."""
        return (
            tuple([self.bases[index] for index in range(self.base_count)]),
            tuple([self.covers[index] for index in range(self.cover_count)]),
            tuple([self.evidence[index] for index in range(self.evidence_count)]),
            tuple([(self.losers[index], self.losses[index]) for index in range(self.loser_count)]),
        )
