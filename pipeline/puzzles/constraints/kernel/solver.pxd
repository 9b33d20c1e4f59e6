cimport cython

from pipeline.puzzles.constraints.kernel.cages cimport Cages
from pipeline.puzzles.constraints.kernel.patterns cimport Patterns
from pipeline.puzzles.constraints.kernel.position cimport Position
from pipeline.puzzles.constraints.kernel.regions cimport Regions
from pipeline.puzzles.constraints.kernel.signs cimport Signs
from pipeline.puzzles.stream cimport Stream

cdef int FULL_HOUSE, LAST_CELL, HIDDEN_SINGLE, NAKED_SINGLE, SOLE_COMBINATION
cdef int SIGN, SIGN_CHAIN, PARTNERS, COMBINATIONS, SIGN_LIMITS, INNIE, OUTIE
cdef int CAGE_SINGLE, FITTING_COMBINATIONS, POINTING, CLAIMING, CAGE_POINTING
cdef int NAKED_PAIR, HIDDEN_PAIR, ARRANGEMENTS, INNIES, OUTIES
cdef int NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, XY_WING, SIGN_FORK
cdef int TECHNIQUE_COUNT

@cython.final
cdef class Solver:
    cdef readonly Position position
    cdef Patterns patterns
    cdef Signs signs
    cdef Cages cages
    cdef Regions regions
    cdef int first, last

    @cython.locals(boxes=int, rows=int)
    cpdef void load(self, int top, object cells, object layout)
    cpdef bint solve(self, int techniques) noexcept nogil
    @cython.locals(technique=int)
    cpdef bint finish(self, int techniques) noexcept nogil
    cdef int without_weaker(self, int techniques) noexcept nogil
    cpdef bint find(self, int techniques) noexcept nogil
    cpdef list tally(self, object levels)
    cpdef bint fill(self, Stream stream)
    @cython.locals(found=bint, site=int)
    cdef bint sweep(self, int technique, bint take_all) noexcept nogil
    cdef inline bint find_sites(self, int technique) noexcept nogil
    cdef inline bint look_in_group(self, int technique, int group) noexcept nogil
    @cython.locals(with_notes=bint)
    cdef inline bint look_in_cage(self, int technique, int cage) noexcept nogil
    @cython.locals(is_first=bint, outside=bint)
    cdef inline bint look_at(self, int technique, int site) noexcept nogil
