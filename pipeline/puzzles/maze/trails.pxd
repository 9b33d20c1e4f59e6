cimport cython

from pipeline.puzzles.stream cimport Stream

cdef int OFF_ROUTE, SHORT_CUT_COST, SLIP_ODDS

@cython.final
cdef class Trails:
    cdef int size, cells, jumps, search, queued, short_cuts
    cdef int corners[4]
    cdef int numbers[441]
    cdef int route[441]
    cdef int rank[441]
    cdef int rows[441]
    cdef int columns[441]
    cdef int exits[441][4]
    cdef int exit_count[441]
    cdef int queue[441]
    cdef int distance[441]
    cdef int seen[441]

    cdef inline int landing(self, int cell, int way, int length) noexcept nogil
    cdef void set_number(self, int cell, int number) noexcept nogil
    cdef inline void begin(self, int start) noexcept nogil
    cdef inline void visit(self, int cell, int source) noexcept nogil
    cdef int spread(self, int start) noexcept nogil
    cdef int corner_depth(self, int corner) noexcept nogil
    cpdef int depth(self) noexcept nogil
    cdef int back_depth(self) noexcept nogil
    cdef int back_forks(self) noexcept nogil
    cdef int reach(self) noexcept nogil
    cdef int faults(self, int least, int most, int back, int reach, int enough) noexcept nogil
    cdef void draw_number(self, int cell, Stream stream) noexcept nogil
    cpdef bint bend(self, Stream stream, int changes, int least, int most, int back, int reach)
