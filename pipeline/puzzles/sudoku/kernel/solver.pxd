cimport cython

from pipeline.puzzles.sudoku.kernel.chains cimport Chains
from pipeline.puzzles.sudoku.kernel.finding cimport Finding
from pipeline.puzzles.sudoku.kernel.patterns cimport Patterns
from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.survey cimport Survey
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE, POINTING, CLAIMING, NAKED_PAIR, HIDDEN_PAIR
cdef int NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, XY_WING, NAKED_QUAD, HIDDEN_QUAD, SWORDFISH, XYZ_WING
cdef int TECHNIQUE_COUNT

@cython.final
cdef class Solver:
    cdef Units units
    cdef readonly Position position
    cdef readonly Finding finding
    cdef Survey survey
    cdef Patterns patterns
    cdef int used
    cdef readonly Chains chains

    cpdef bint finish(self, int techniques) noexcept nogil
    cpdef list tally(self, int techniques)
    cpdef bint find(self, int techniques) noexcept nogil
    cpdef void apply(self) noexcept nogil
    cdef bint find_single(self, int techniques) noexcept nogil
    @cython.locals(best=int, home=int)
    cdef bint find_full_house(self) noexcept nogil
    cdef bint find_hidden_single(self) noexcept nogil
    cdef bint find_naked_single(self) noexcept nogil
    cdef void found_single(self, int technique, int cell) noexcept nogil
    @cython.locals(simpler=int)
    cdef bint find_pattern(self, int techniques) noexcept nogil
    cdef bint look_for(self, int technique) noexcept nogil
