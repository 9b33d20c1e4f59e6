cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.clues cimport Clues
from pipeline.puzzles.sudoku.kernel.spots cimport Spots

@cython.final
cdef class Sweeper:
    cdef Clues clues
    cdef u64 empty[16]
    cdef u64 decoys[16][16]
    cdef u64 singles[16]
    cdef Spots spots

    cdef bint fills(self, int* cells, int count, bint naked_too) noexcept nogil
    @cython.locals(withheld=u64)
    cdef inline bint sweep(self, int* cells, int count, bint naked_too, int size, int words) noexcept nogil
    cdef inline void copy_clues(self, int size, int words) noexcept nogil
    @cython.locals(found=u64)
    cdef inline bint are_found(self, int* cells, int count, int words) noexcept nogil
    @cython.locals(empty=u64, decoys=u64, contested=u64, in_doubt=u64)
    cdef inline u64 singles_in(self, int word, u64 withheld, int size) noexcept nogil
    cdef inline u64 marked(self, u64 bits) noexcept nogil
    @cython.locals(found=u64, singles=u64, key=u64)
    cdef inline bint place_singles(self, int words) noexcept nogil
    cdef inline void place(self, int cell, int words) noexcept nogil
    cdef bint is_filled(self, int cell) noexcept nogil
