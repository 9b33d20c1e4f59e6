cimport cython

from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Counter:
    cdef Units units
    cdef int left, found, limit, guesses_left
    cdef bint out_of_memory
    cdef list solutions
    cdef int grid[256]
    cdef unsigned char digits[256]
    cdef int order[256]
    cdef int options[256]
    cdef int used[50]
    cdef int once[50]
    cdef int twice[50]
    cdef int tallies[50][16]

    cpdef list solve(self, bytes givens, int limit, int guesses)
    cdef void search(self) noexcept nogil
    cdef void keep_solution(self) noexcept with gil
    cdef inline bint fill_forced(self) noexcept nogil
    cdef inline bint fill_lone_digits(self) noexcept nogil
    cdef inline bint fill_lone_places(self) noexcept nogil
    cdef inline void note_places(self, int unit, int digits) noexcept nogil
    cdef void branch(self) noexcept nogil
    cdef bint branch_on_places(self, int fewest) noexcept nogil
    cdef void tally_places(self) noexcept nogil
    cdef bint guess(self, int cell, int digit) noexcept nogil
    cdef inline int index_of(self, int cell) noexcept nogil
    cdef inline int free_digits(self, int cell) noexcept nogil
    cdef inline void put(self, int index, int digit) noexcept nogil
    cdef inline void undo(self, int mark) noexcept nogil
    cdef inline void toggle(self, int cell) noexcept nogil
