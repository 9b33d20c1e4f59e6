cimport cython

from pipeline.puzzles.sudoku.kernel.finding cimport Finding
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Patterns:
    cdef Units units
    cdef Finding finding
    cdef int pair_count, members, spread
    cdef int notes[256]
    cdef int places[50][16]
    cdef int wanted[50]
    cdef int pair_cells[256]
    cdef int sets[16]

    cdef void survey(self, Position position) noexcept nogil
    cdef bint pointing(self) noexcept nogil
    cdef bint claiming(self) noexcept nogil
    cdef bint intersection(self, int first, int last) noexcept nogil
    cdef bint naked_subset(self, int count) noexcept nogil
    cdef bint hidden_subset(self, int count) noexcept nogil
    cdef bint fish(self, int count) noexcept nogil
    cdef bint fish_in(self, int count, int digit, int first_base, int first_cover) noexcept nogil
    @cython.locals(small=int)
    cdef inline bint find_lock(self, int count) noexcept nogil
    cdef bint extend_lock(self, int count, int choices, int members, int spread) noexcept nogil
    cdef bint xy_wing(self) noexcept nogil
    cdef bint xyz_wing(self) noexcept nogil
    cdef bint wing(self, int pivot) noexcept nogil
    cdef bint clipped_wing(self) noexcept nogil
    cdef inline bint sees(self, int cell, int other) noexcept nogil
    cdef bint clear_peers(self, int digits, int one, int two, int three) noexcept nogil
    cdef void cite(self, int unit, int places) noexcept nogil
    cdef void clear(self, int unit, int places, int digits) noexcept nogil
