cimport cython

from pipeline.puzzles.stream cimport u64
from pipeline.puzzles.sudoku.kernel.units cimport Units

@cython.final
cdef class Spots:
    cdef Units units
    cdef u64 of_boxes[4]
    cdef u64 of_cell[256][16]
    cdef u64 of_unit[50][16]
    cdef u64 of_peers[257][16]
    cdef u64 tops, bottoms, below_tops, de_bruijn
    cdef int size, words, box_words
    cdef bint is_usual
    cdef int word_of[50]
    cdef int start_of[50]
    cdef int solution[256]
    cdef int holder[50][16]
    cdef unsigned char key_of[50][16]
    cdef unsigned char cell_by_key[16][64]

    @cython.locals(spot=u64)
    cdef void add_unit(self, int unit, int word, int start)
    cdef void arrange(self, int* solution) noexcept nogil
    @cython.locals(spot=u64)
    cdef inline void find_cells(self, int size, int words) noexcept nogil
    cdef inline void find_peers(self, int size, int words) noexcept nogil
