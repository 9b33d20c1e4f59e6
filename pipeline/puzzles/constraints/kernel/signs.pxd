cimport cython

from pipeline.puzzles.constraints.kernel.position cimport Finding, Position, i64

@cython.final
cdef class Signs:
    cdef Position position
    cdef Finding finding
    cdef int room[2][4096]
    cdef int via[2][4096]
    cdef i64 stamp

    cdef bint sign(self, int sign, bint with_notes) noexcept nogil
    cdef bint chain(self, int cell) noexcept nogil
    cdef bint fork(self, int cell) noexcept nogil
    @cython.locals(grew=bint)
    cdef void measure(self, int side) noexcept nogil
    cdef int own_room(self, int cell, int side, bint with_notes) noexcept nogil
    cdef int room_of(self, int digits, int side) noexcept nogil
    cdef bint squeeze(self, int cell, int side, int room) noexcept nogil
