cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.spots cimport Spots
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int NOWHERE

@cython.final
cdef class Clues:
    cdef Units units
    cdef u64 empty[16]
    cdef u64 decoys[16][16]
    cdef Spots spots
    cdef int count
    cdef int is_clue[256]
    cdef int in_box[16][16]
    cdef int cycle[51]

    cdef void start(self) noexcept nogil
    cdef void lift(self, int* cells, int count) noexcept nogil
    @cython.locals(barred=u64)
    cdef inline void reopen(self, int cell, int size, int words) noexcept nogil
    cdef void put_back(self, int* cells, int count) noexcept nogil
    cdef inline void close(self, int cell, int words) noexcept nogil
    @cython.locals(found=bint, lacking=int, empty=u64)
    cdef inline bint is_single(self, int cell, bint naked_too) noexcept nogil
    cdef bint are_singles(self, int* cells, int count, bint naked_too) noexcept nogil
    cdef bint have_swap(self, int* cells, int count) noexcept nogil
    @cython.locals(others=int)
    cdef inline bint can_swap(self, int cell) noexcept nogil
    @cython.locals(followed=u64, length=int, index=int)
    cdef inline bint is_free_cycle(self, int start, int other) noexcept nogil
