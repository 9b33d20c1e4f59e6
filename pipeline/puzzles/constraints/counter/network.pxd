cimport cython

from pipeline.puzzles.constraints.counter.state cimport State, i64, u64

cdef int DIFFERENT, LESS, SET, SUM, PRODUCT, DIFFERENCE, QUOTIENT, WEIGHED, MAX_TOP
cdef int WORD, ROW, MAX_SET_SUM, FEW_CELLS, MOST_FILLINGS

@cython.final
cdef class Network(State):
    cdef int required
    cdef unsigned short next_set[65536]
    cdef int first_set[2329]
    cdef int weights[238]
    cdef int least[32768]
    cdef int span[32768]
    cdef int open[256]
    cdef int kept[256]
    cdef int picked[256]
    cdef u64 reach[256]

    @cython.locals(mask=int, total=int, rest=int)
    cdef void list_sets(self)
    cpdef bint settle(self) noexcept nogil
    cdef void apply(self, int rule) noexcept nogil
    @cython.locals(fixed=int, once=int, twice=int, lone=int)
    cdef void keep_different(self, int start, int count) noexcept nogil
    cdef void keep_less(self, int lesser, int greater) noexcept nogil
    @cython.locals(values=int)
    cdef void keep_sets(self, int start, int count, i64 total) noexcept nogil
    @cython.locals(again=bint)
    cdef inline void try_set(self, int width, int values) noexcept nogil
    cdef void keep_fillings(self, int kind, int start, int count, i64 total) noexcept nogil
    @cython.locals(left=i64, value=int)
    cdef bint fill(self, int kind, int count, int index, i64 rest, int used) noexcept nogil
    cdef inline int last_values(self, int kind, i64 rest, int first) noexcept nogil
    @cython.locals(shared=u64, values=int)
    cdef void conclude(self, int width) noexcept nogil
    cdef inline int lowest_home(self, u64 homes) noexcept nogil
    cdef void clear_unit(self, int unit, int width, int value) noexcept nogil
    @cython.locals(spread=int, widest=int, varying=int, is_slack=bint)
    cdef void keep_weights(self, int start, int count, i64 total) noexcept nogil
    @cython.locals(least=int, most=int)
    cdef void weigh(self, int slot) noexcept nogil
    @cython.locals(needed=u64, before=u64, kept=int)
    cdef void follow_sums(self, int start, int count, i64 total) noexcept nogil
