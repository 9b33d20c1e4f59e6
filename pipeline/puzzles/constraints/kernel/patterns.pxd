cimport cython

from pipeline.puzzles.constraints.kernel.position cimport Finding, Position

@cython.final
cdef class Patterns:
    cdef Position position
    cdef Finding finding
    cdef int sets[16]
    cdef int chosen, spread

    cdef bint naked_single(self, int cell) noexcept nogil
    @cython.locals(once=int, twice=int)
    cdef bint only_place(self, int group, int needed) noexcept nogil
    @cython.locals(places=int)
    cdef int places(self, int group, int digit) noexcept nogil
    cdef bint confined(self, int group, int needed, int first, int last) noexcept nogil
    cdef bint clears(self, int group, int places, int digit, int cover) noexcept nogil
    cdef bint naked_subset(self, int group, int count) noexcept nogil
    cdef bint hidden_subset(self, int unit, int count) noexcept nogil
    cdef bint fish(self, int first, int count) noexcept nogil
    @cython.locals(small=int)
    cdef bint find_lock(self, int size, int count) noexcept nogil
    cdef bint extend_lock(self, int size, int count, int choices, int chosen, int spread) noexcept nogil
    @cython.locals(is_wing=bint)
    cdef bint xy_wing(self, int pivot) noexcept nogil
    cdef bint other_wing(self, int pivot, int one) noexcept nogil
    cdef bint clear_peers(self, int digit, int one, int other) noexcept nogil
    cdef void cite(self, int group, int places) noexcept nogil
    cdef void clear(self, int group, int places, int digits) noexcept nogil
