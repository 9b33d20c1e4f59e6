"""The techniques of signs between cells. Each only finds."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.kernel.position import Position


class Signs:
    """A sign's side 0 is its lesser cell, and side 1 its greater.

    A cell's *room* on side 0 is how many digits must lie below it, and on side 1 how many above.
    """

    room: list[list[int]]
    via: list[list[int]]  # the next cell of the chain, or -1

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):  # Cython would let None pass
            raise TypeError("the kernel needs a Position")
        self.position = position
        self.finding = position.finding
        allot(self)
        self.stamp = -1

    def sign(self, sign: int, with_notes: bool) -> bool:
        """Sign: a cell is beyond its neighbour's digit, or at least beyond the end of the range.

        Sign Limits: it is beyond the nearest of its neighbour's candidates.
        """
        for side in range(2):
            near = self.position.members[sign][side]
            far = self.position.members[sign][1 - side]
            if self.squeeze(far, side, self.own_room(near, side, with_notes) + 1):
                self.finding.cite(far)
                self.finding.cite(near)
                return True
        return False

    def chain(self, cell: int) -> bool:
        """Chain: each sign in a line of them, all one way, needs one more digit of room."""
        if self.position.notes[cell] == 0:
            return False
        if self.stamp != self.position.stamp:
            self.stamp = self.position.stamp
            self.measure(0)
            self.measure(1)
        for side in range(2):
            if self.squeeze(cell, side, self.room[side][cell]):
                for _ in range(self.position.top):
                    if cell >= 0:
                        self.finding.cite(cell)
                        cell = self.via[side][cell]
                return True
        return False

    def fork(self, cell: int) -> bool:
        """Fork: a cell is beyond two neighbours that differ, so beyond two of their candidates."""
        for slot in range(self.position.degree[cell] if self.position.notes[cell] else 0):
            sign = self.position.homes[cell][slot]
            side = 1 if self.position.members[sign][0] == cell else 0
            one = self.position.members[sign][side]
            for earlier in range(slot if sign >= self.position.cage_end else 0):
                twin = self.position.homes[cell][earlier]
                other = self.position.members[twin][side]
                if twin < self.position.cage_end or self.position.members[twin][1 - side] != cell:
                    continue
                if not (self.position.notes[one] and self.position.notes[other]):
                    continue
                digits = self.position.notes[one] | self.position.notes[other]
                room = self.room_of(digits, side)
                digits ^= 1 << (self.position.top - 1 - room if side else room)
                room = self.room_of(digits, side) + 1
                if self.position.sees(one, other) and self.squeeze(cell, side, room):
                    self.finding.cite(cell)
                    self.finding.cite(other)
                    self.finding.cite(one)
                    return True
        return False

    def measure(self, side: int) -> None:
        for cell in range(self.position.cells):
            self.room[side][cell] = self.own_room(cell, side, False)
            self.via[side][cell] = -1
        for _ in range(self.position.top):
            grew = False
            for sign in range(self.position.cage_end, self.position.group_end):
                near = self.position.members[sign][side]
                far = self.position.members[sign][1 - side]
                if self.position.value[far] == 0 and self.room[side][far] <= self.room[side][near]:
                    self.room[side][far] = self.room[side][near] + 1
                    self.via[side][far] = near
                    grew = True
            if not grew:
                return

    def own_room(self, cell: int, side: int, with_notes: bool) -> int:
        """What a cell's digit, or else its candidates, show by themselves."""
        digits = self.position.bit(self.position.value[cell])
        if digits == 0 and with_notes:
            digits = self.position.notes[cell]
        return self.room_of(digits, side)

    def room_of(self, digits: int, side: int) -> int:
        for room in range(self.position.top):
            if digits >> (self.position.top - 1 - room if side else room) & 1:
                return room
        return 0

    def squeeze(self, cell: int, side: int, room: int) -> bool:
        """Begin a finding that leaves this much room beside a cell. Its number is the bound."""
        top, every = self.position.top, self.position.all_digits
        room = min(room, top)
        self.finding.begin(every >> room if side else every >> room << room)
        self.finding.number = top - room if side else room + 1
        self.finding.lose(cell, self.position.notes[cell] & ~self.finding.digits)
        return self.finding.loser_count > 0
