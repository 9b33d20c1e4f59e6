cimport cython

from pipeline.puzzles.sudoku.kernel.position cimport Position
from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Survey:
    cdef Units units
    cdef unsigned short places[50][16]
    cdef unsigned short digit_bit[16]
    cdef int notes[256]
    cdef int wanted[50]
    cdef int open_cells[256]
    cdef int pair_cells[256]
    cdef int open_count, pair_count
    cdef Position position

    @cython.locals(open_count=int, pair_count=int)
    cdef void take(self) noexcept nogil
    @cython.locals(digits=cython.ushort, place=cython.ushort)
    cdef inline void note(self, int cell) noexcept nogil
