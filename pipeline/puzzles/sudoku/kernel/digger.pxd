cimport cython

from pipeline.puzzles.stream cimport Stream, u64
from pipeline.puzzles.sudoku.kernel.counter cimport Counter
from pipeline.puzzles.sudoku.kernel.filler cimport Filler
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.solver cimport Solver
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int SINGLES, NAKED_SINGLE, RIVAL_GUESSES

@cython.final
cdef class Digger:
    cdef Units units
    cdef Filler filler
    cdef Stream stream
    cdef Solver solver
    cdef Position position
    cdef Counter counter
    cdef int orbit_count, techniques, too_easy, stop, fewest, most
    cdef int orbit_size[256]
    cdef int orbits[256][4]
    cdef int visits[256]
    cdef int cycle[256]
    cdef unsigned char digits[256]
    cdef bint used_patterns

    cpdef void aim(self, int techniques, int too_easy, int stop, int fewest, int most) noexcept
    cpdef int search(self, u64 key, int first, int last) noexcept nogil
    cdef void dig(self) noexcept nogil
    cdef void try_without(self, int orbit) noexcept nogil
    @cython.locals(naked_too=bint)
    cdef bint comes_back(self, int orbit) noexcept nogil
    cdef inline void drop_goals(self, int orbit) noexcept nogil
    cdef bint can_swap(self, int cell) noexcept nogil
    cdef bint is_free_cycle(self, int start, int other) noexcept nogil
    cdef inline bint in_cycle(self, int cell, int length) noexcept nogil
    cdef bint has_rival(self, int orbit) noexcept nogil
    cdef bint has_level(self) noexcept nogil
