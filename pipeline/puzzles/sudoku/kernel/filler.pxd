cimport cython

from pipeline.puzzles.stream cimport Stream
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int INDEX_SHIFT, COUNT_SHIFT

@cython.final
cdef class Filler:
    cdef Units units
    cdef int window, step_limit
    cdef int grid[256]
    cdef int order[256]
    cdef int untried[256]
    cdef int used[50]

    cdef bint fill_grid(self, Stream stream) noexcept nogil
    @cython.locals(least=int, rank=int, best=int)
    cdef inline int choose_cell(self, int depth) noexcept nogil
    @cython.locals(digits=int)
    cdef inline int free_digits(self, int cell) noexcept nogil
    @cython.locals(count=int)
    cdef inline int draw_digit(self, int digits, Stream stream) noexcept nogil
    cdef inline void toggle(self, int cell, int digit) noexcept nogil
