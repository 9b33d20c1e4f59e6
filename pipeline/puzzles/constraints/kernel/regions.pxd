cimport cython

from pipeline.puzzles.constraints.kernel.cages cimport Cages
from pipeline.puzzles.constraints.kernel.position cimport Position, i64

cdef int ADD, MAX_SUM, MAX_STRAYS, MAX_MARKED

@cython.final
cdef class Regions:
    cdef Cages cages
    cdef Position position
    cdef int slot[256]
    cdef int units[256]
    cdef i64 stamps[256]
    cdef int stray_count[2][256]
    cdef i64 stray_sum[2][256]
    cdef int strays[512][3]
    cdef i64 met[4096]
    cdef i64 open_in[48]
    cdef i64 surveys, marked_at
    cdef int count

    @cython.locals(slot=int, units=int, fits=bint)
    cdef void load(self, object regions)
    @cython.locals(found=bint)
    cdef bint strays_of(self, int region, int side, int most) noexcept nogil
    cdef void survey(self, int region) noexcept nogil
    @cython.locals(inside=i64, outside=i64, crossing=i64)
    cdef inline bint is_ragged(self, int region) noexcept nogil
    @cython.locals(cages=i64, is_open=i64, index=int)
    cdef void mark_cages(self) noexcept nogil
    @cython.locals(crosses=bint, rest=i64)
    cdef inline bint meet(self, int region, int cell) noexcept nogil
    cdef inline bint is_outside(self, int region, int cell) noexcept nogil
    cdef inline void add_stray(self, int region, int side, int cell) noexcept nogil
