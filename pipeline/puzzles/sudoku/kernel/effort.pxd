cimport cython

from pipeline.puzzles.stream cimport Stream
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.solver cimport Solver
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int PATTERNS, SHARE_PLAYED

@cython.final
cdef class TimeEstimator:
    cdef Units units
    cdef Solver solver
    cdef Position position
    cdef Stream stream
    cdef int in_box, in_line, single_count, offer
    cdef double search, stalls, guesses
    cdef int naked[17]
    cdef int singles[256]
    cdef int weights[256]
    cdef int first_weights[256]

    cpdef tuple walk(self, int walks)
    @cython.locals(is_first=bint)
    cdef void walk_once(self) noexcept nogil
    @cython.locals(count=int, offer=int)
    cdef void look(self, bint is_first) noexcept nogil
    @cython.locals(weight=int)
    cdef inline int weight_of(self, int cell) noexcept nogil
    cdef inline int fewest_blanks(self, int cell) noexcept nogil
    cdef inline void play_one(self) noexcept nogil
