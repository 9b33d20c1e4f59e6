cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.spots cimport Spots
from pipeline.puzzles.sudoku.kernel.sweeps cimport Sweeper

cdef int MAX_GUESSES

@cython.final
cdef class Rivals:
    cdef Sweeper sweeper
    cdef u64 empty[26][16]
    cdef u64 places[26][16][16]
    cdef u64 forced[16]
    cdef u64 planes[4][16]
    cdef u64 displaced[16]
    cdef u64 crowded[16]
    cdef u64 any_displaced
    cdef Spots spots
    cdef int guesses_left

    cdef bint differ_in(self, int* cells, int count) noexcept nogil
    @cython.locals(depth=int)
    cdef inline bint can_differ(self, int cell, int size, int words) noexcept nogil
    @cython.locals(own=u64)
    cdef inline void copy_stall(self, int size, int words) noexcept nogil
    cdef inline bint fill_forced(self, int depth, int size, int words) noexcept nogil
    @cython.locals(once=u64, twice=u64, thrice=u64, kept=u64, places=u64, found=u64, displaced=u64)
    cdef inline bint find_naked_singles(self, int depth, int size) noexcept nogil
    @cython.locals(found=u64, forced=u64, lone=u64)
    cdef inline bint find_hidden_singles(self, int depth, int size, int words) noexcept nogil
    @cython.locals(later=u64, shared=u64)
    cdef inline u64 alone(self, u64 bits, int size) noexcept nogil
    @cython.locals(ones=u64, twos=u64, fours=u64, eights=u64, places=u64)
    cdef inline void spell_digits(self, int layer, int size, int words) noexcept nogil
    @cython.locals(forced=u64, spot=u64, digit=int)
    cdef inline bint place_forced(self, int depth, int word, int words) noexcept nogil
    @cython.locals(digit=int)
    cdef inline void guess(self, int depth, int size, int words) noexcept nogil
    @cython.locals(found=int)
    cdef inline int tightest(self) noexcept nogil
    @cython.locals(digits=int)
    cdef inline int first_digit(self, int depth, int cell, int size) noexcept nogil
    cdef inline int first_cell(self, int word, u64 bits) noexcept nogil
    cdef inline void place(self, int depth, int cell, int digit, int words) noexcept nogil
    cdef inline void strike(self, int depth, int cell, int digit, int words) noexcept nogil
