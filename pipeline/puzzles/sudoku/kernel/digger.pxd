cimport cython

from pipeline.puzzles.stream cimport Stream, u64
from pipeline.puzzles.sudoku.kernel.clues cimport Clues
from pipeline.puzzles.sudoku.kernel.filler cimport Filler
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.rivals cimport Rivals
from pipeline.puzzles.sudoku.kernel.solver cimport Solver
from pipeline.puzzles.sudoku.kernel.spots cimport Spots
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
    cdef Spots spots
    cdef Clues clues
    cdef Sweeper sweeper
    cdef Rivals rivals
    cdef int orbit_count, techniques, too_easy, stop, fewest, most, used
    cdef int orbit_size[256]
    cdef int orbits[256][4]
    cdef int visits[256]
    cdef unsigned char digits[256]
    cdef int every_cell[256]

    cpdef void aim(self, int techniques, int too_easy, int stop, int fewest, int most) noexcept
    cpdef int search(self, u64 key, int first, int last) noexcept nogil
    cdef void dig(self) noexcept nogil
    @cython.locals(naked_too=bint)
    cdef bint comes_back(self, int* cells, int count) noexcept nogil
    cdef void take_over(self, int* cells, int count) noexcept nogil
    cdef bint has_level(self) noexcept nogil
