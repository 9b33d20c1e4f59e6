cimport cython

ctypedef unsigned long long u64

cdef u64 WORD, GOLDEN_GAMMA, FIRST_MULTIPLIER, SECOND_MULTIPLIER

@cython.final
cdef class Stream:
    cdef public u64 state

    cpdef void start(self, u64 key, u64 number) noexcept nogil
    cpdef u64 mix(self, u64 word) noexcept nogil
    cpdef u64 word(self) noexcept nogil
    cpdef int below(self, int bound) noexcept nogil
