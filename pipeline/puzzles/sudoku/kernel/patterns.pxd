cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.finding cimport Finding
from pipeline.puzzles.sudoku.kernel.survey cimport Survey
from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Patterns:
    cdef Units units
    cdef Finding finding
    cdef Survey survey
    cdef int members, spread
    cdef bint simpler_failed
    cdef int sets[16]
    cdef int arms[256]
    cdef u64 seen[4]

    cdef bint pointing(self) noexcept nogil
    cdef bint claiming(self) noexcept nogil
    @cython.locals(digits=int)
    cdef bint intersection(self, int first, int last) noexcept nogil
    @cython.locals(digits=int)
    cdef inline int digits_beyond(self, int overlap) noexcept nogil
    cdef void clear_beyond(self, int overlap, int digits) noexcept nogil
    cdef bint naked_subset(self, int count) noexcept nogil
    cdef bint hidden_subset(self, int count) noexcept nogil
    cdef bint fish(self, int count) noexcept nogil
    @cython.locals(lines=int)
    cdef bint fish_in(self, int count, int digit, int first_base, int first_cover) noexcept nogil
    cdef inline bint has_room(self, int others, int least_untried) noexcept nogil
    @cython.locals(small=int)
    cdef inline bint find_lock(self, int count) noexcept nogil
    cdef bint extend_lock(self, int count, int choices, int members, int spread) noexcept nogil
    cdef bint xy_wing(self) noexcept nogil
    cdef bint xyz_wing(self) noexcept nogil
    cdef bint wing(self, int pivot) noexcept nogil
    @cython.locals(count=int)
    cdef inline int find_arms(self, int pivot) noexcept nogil
    cdef bint clipped_wing(self) noexcept nogil
    cdef inline bint sees(self, int cell, int other) noexcept nogil
    cdef bint clear_peers(self, int digits, int one, int two, int three) noexcept nogil
    cdef void cite(self, int unit, int places) noexcept nogil
    cdef void clear(self, int unit, int places, int digits) noexcept nogil
