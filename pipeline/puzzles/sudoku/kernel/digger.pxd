cimport cython

from pipeline.puzzles.stream cimport Stream, u64
from pipeline.puzzles.sudoku.kernel.filler cimport Filler
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.solver cimport Solver
from pipeline.puzzles.sudoku.kernel.sweeps cimport Sweeper
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int SINGLES, NAKED_SINGLE

@cython.final
cdef class Digger:
    cdef Units units
    cdef Filler filler
    cdef Stream stream
    cdef Solver solver
    cdef Position position
    cdef Sweeper sweeper
    cdef int orbit_count, techniques, too_easy, stop, fewest, most
    cdef int orbit_size[256]
    cdef int orbits[256][4]
    cdef int visits[256]
    cdef unsigned char digits[256]
    cdef bint used_patterns

    cpdef void aim(self, int techniques, int too_easy, int stop, int fewest, int most) noexcept
    cpdef int search(self, u64 key, int first, int last) noexcept nogil
    cdef void dig(self) noexcept nogil
    cdef void try_without(self, int* cells, int count) noexcept nogil
    @cython.locals(hidden=int)
    cdef bint comes_back(self, int* cells, int count) noexcept nogil
    cdef void take_over_trial(self) noexcept nogil
    cdef bint has_level(self) noexcept nogil
