cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Position:
    cdef Units units
    cdef readonly int left
    cdef int goals_left, saved_left
    cdef int solution[256]
    cdef int order[256]
    cdef int index_of[256]
    cdef int placed[50]
    cdef int struck[256]
    cdef u64 empty[4]
    cdef u64 barred[16][4]
    cdef int goal[256]
    cdef int saved_placed[50]
    cdef u64 saved_empty[4]
    cdef u64 saved_barred[16][4]

    cpdef void load(self, bytes givens, bytes solution)
    @cython.locals(digits=int)
    cdef void check(self, bytes givens, bytes solution)
    cdef void reset(self) noexcept nogil
    cdef void seek(self, int cell) noexcept nogil
    cdef inline bint is_empty(self, int cell) noexcept nogil
    cdef inline int free_digits(self, int cell) noexcept nogil
    @cython.locals(found=int)
    cdef int last_empty(self, int unit) noexcept nogil
    @cython.locals(in_box=u64, in_row=u64, in_column=u64, low=u64, high=u64, places=u64, slots=int)
    cdef inline int hidden_single(self, int cell) noexcept nogil
    cdef inline bint naked_single(self, int cell) noexcept nogil
    @cython.locals(found=int, slots=int)
    cdef int first_hidden_single(self) noexcept nogil
    cdef bint play_singles(self, bint naked_too) noexcept nogil
    cdef inline void play_hidden_singles(self) noexcept nogil
    cdef inline void play_naked_singles(self) noexcept nogil
    cdef inline void place(self, int cell) noexcept nogil
    cdef void rule_out(self, int cell, int digits) noexcept nogil
    cdef inline void move_to(self, int cell, int index) noexcept nogil
    cdef inline void toggle(self, int cell) noexcept nogil
    cdef void save(self) noexcept nogil
    cdef void rewind(self) noexcept nogil
