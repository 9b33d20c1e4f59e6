cimport cython

@cython.final
cdef class Finding:
    cdef readonly int technique, digits, target
    cdef int base_count, cover_count, evidence_count, loser_count
    cdef int bases[64]
    cdef int covers[64]
    cdef int evidence[64]
    cdef int losers[64]
    cdef int losses[64]

    cdef void begin(self, int digits) noexcept nogil
    cdef void add_base(self, int unit) noexcept nogil
    cdef void add_cover(self, int unit) noexcept nogil
    cdef void add_evidence(self, int cell) noexcept nogil
    cdef void add_loss(self, int cell, int digits) noexcept nogil
