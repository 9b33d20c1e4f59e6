cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.survey cimport Survey
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int SKYSCRAPER, KITE, TURBOT_FISH, W_WING, REMOTE_PAIR, X_CHAIN, XY_CHAIN, NICE_LOOP, ANY_CHAIN
cdef int FORM_COUNT, BOX, ROW, COLUMN, UNIT, CELL, MAX_NODES

@cython.final
cdef class Chains:
    cdef Survey survey
    cdef Units units
    cdef u64 cells_with[16][4]
    cdef int queue[16384]
    cdef int parent[16384]
    cdef u64 reached[8192]
    cdef int best[16384]
    cdef u64 mark
    cdef int count, form, odd, weak, even, length, best_count
    cdef bint striking, has_struck

    cpdef bint strike(self, int forms) noexcept nogil
    cpdef list shortest(self, int form)
    cdef void search(self, int form) noexcept nogil
    cdef void take_survey(self) noexcept nogil
    cdef void follow_all(self, int odd, int weak, int even, int length) noexcept nogil
    @cython.locals(first=int, last=int, links=int, index=int, may_end=bint)
    cdef void follow(self, int start) noexcept nogil
    @cython.locals(cell=int, digit=int, others=int)
    cdef inline void spread(self, int index, int where, int strong) noexcept nogil
    cdef inline void reach(self, int node, int truth, int parent) noexcept nogil
    @cython.locals(one=int, other=int, digit=int, other_digit=int, sees=bint, is_allowed=bint)
    cdef bint conclude(self, int start, int end) noexcept nogil
    @cython.locals(found=bint, losers=u64, cell=int)
    cdef bint lose_among_peers(self, int one, int other, int digit) noexcept nogil
    cdef bint lose(self, int cell, int digits) noexcept nogil
    cdef void keep(self, int index, int count) noexcept nogil
