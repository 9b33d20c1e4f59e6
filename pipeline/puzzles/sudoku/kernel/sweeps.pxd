cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.units cimport Units

cdef int EMPTY, LAYER, CLUES, TRIAL, NOWHERE, MAX_CYCLE, MAX_GUESSES
cdef u64 DE_BRUIJN

@cython.final
cdef class Spots:
    cdef Units units
    cdef int top, words
    cdef u64 tops, bottoms, below_tops
    cdef u64 every[13]
    cdef int word_of[50]
    cdef u64 field_of[50]
    cdef u64 of_cell[256][13]
    cdef u64 of_peers[257][13]
    cdef unsigned char cell_by_key[13][64]

    @cython.locals(bit=u64, cell=int)
    cdef void add_unit(self, int unit, int word, int start)
    cdef void add_peers(self, int cell, int unit)
    cdef inline int first_cell(self, int word, u64 bits) noexcept nogil
    cdef inline u64 key(self, u64 bit) noexcept nogil
    cdef inline u64 marked(self, u64 bits) noexcept nogil
    @cython.locals(tops=u64)
    cdef inline u64 occupied(self, u64 bits, int size) noexcept nogil
    @cython.locals(total=u64)
    cdef inline u64 counts(self, u64 bits, int size) noexcept nogil
    cdef inline u64 alone(self, u64 bits, int size) noexcept nogil

@cython.final
cdef class Sweeper:
    cdef Units units
    cdef Spots spots
    cdef int size, words, clues, guesses_left
    cdef bint is_usual
    cdef u64 boards[476][13]
    cdef u64 own[16][13]
    cdef u64 goals[13]
    cdef int solution[256]
    cdef int holder[50][16]
    cdef int given[50]
    cdef int bars[16][16]
    cdef int cycle[51]
    cdef u64 is_clue[256]

    cdef void start(self, int* solution) noexcept nogil
    cdef void lift(self, int cell) noexcept nogil
    @cython.locals(barred=u64)
    cdef inline void reopen(self, int cell, int size, int words) noexcept nogil
    cdef void put_back(self, int cell) noexcept nogil
    @cython.locals(mask=int)
    cdef inline void toggle_given(self, int cell) noexcept nogil
    cdef inline void place(self, int layer, int cell, int digit, int words) noexcept nogil
    cdef inline void copy(self, int layer, int size, int words) noexcept nogil
    @cython.locals(bits=u64, found=bint)
    cdef bint is_hidden_single(self, int cell) noexcept nogil
    @cython.locals(taken=int, others=int)
    cdef bint can_swap(self, int cell) noexcept nogil
    @cython.locals(followed=u64, length=int)
    cdef inline bint is_free_cycle(self, int start, int other) noexcept nogil
    cdef inline void begin_trial(self) noexcept nogil
    cdef void seek(self, int* cells, int count) noexcept nogil
    cdef void seek_all(self) noexcept nogil
    cdef bint is_filled(self, int cell) noexcept nogil
    cdef bint play_singles(self, bint naked_too) noexcept nogil
    @cython.locals(singles=u64, word=int, idle=int)
    cdef inline bint sweep(self, bint naked_too, int size, int words) noexcept nogil
    @cython.locals(hidden=u64, in_doubt=u64, elsewhere=u64)
    cdef inline u64 singles_in(self, int word, bint naked_too, int size) noexcept nogil
    @cython.locals(left=u64)
    cdef inline bint has_goals_filled(self) noexcept nogil
    cdef bint has_rival(self, int* cells, int count) noexcept nogil
    cdef inline bint can_differ(self, int cell, int size, int words) noexcept nogil
    cdef inline void strike(self, int layer, int cell, int digit, int words) noexcept nogil
    cdef bint completes(self, int layer, int size, int words) noexcept nogil
    @cython.locals(once=u64, twice=u64, alone=u64, placeable=u64, lone=u64, strays=u64, spot=u64, strayed=bint, places=u64, forced=u64, word=int, idle=int)
    cdef inline bint fill_forced(self, int layer, int size, int words) noexcept nogil
    @cython.locals(field=u64, places=u64, digits=int, lone=int)
    cdef inline int forced_digit(self, int layer, int word, u64 spot, int size) noexcept nogil
    @cython.locals(digits=int)
    cdef inline int first_digit(self, int layer, int cell, int size) noexcept nogil
    @cython.locals(once=u64, twice=u64, thrice=u64, displaced=u64, found=int)
    cdef inline int displaced_cell(self, int layer, int size) noexcept nogil
