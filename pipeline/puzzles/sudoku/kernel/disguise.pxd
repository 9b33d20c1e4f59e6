cimport cython

from pipeline.puzzles.stream cimport Stream, u64

cdef int ROUNDS, NO_DIGIT, BOX_SALT, DIGIT_SALT, CROSS_SALT
cdef u64 WORD

@cython.final
cdef class Fingerprinter:
    cdef Stream stream
    cdef u64 colours[256]
    cdef u64 rows[16]
    cdef u64 columns[16]
    cdef u64 boxes[16]
    cdef u64 digits[17]

    @cython.locals(total=u64)
    cpdef u64 fingerprint(self, int size, bytes givens, bytes boxes, bytes crossings)
    @cython.locals(total=u64, kind=int)
    cdef u64 colour(self, int size, const unsigned char* givens, const unsigned char* boxes, const unsigned char* crossings, int marked) noexcept nogil
    cdef bint has_twin_digits(self, int size) noexcept nogil
    @cython.locals(around=u64)
    cdef void refine(self, int size, const unsigned char* givens, const unsigned char* boxes) noexcept nogil
    cdef inline u64 mix(self, u64 word) noexcept nogil
