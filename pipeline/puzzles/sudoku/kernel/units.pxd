cimport cython

from pipeline.puzzles.stream cimport u64

@cython.final
cdef class Units:
    cdef readonly int size, cells, count
    cdef int all_digits, words, overlap_count, box_overlap_count
    cdef const unsigned char* bit_count
    cdef const unsigned char* lowest_bit
    cdef int cell_at[50][16]
    cdef int degree[256]
    cdef int unit_of[256][5]
    cdef int place_of[256][5]
    cdef u64 bit[256]
    cdef u64 peers[256][4]
    cdef u64 mates[256][5][4]
    cdef int base_of[512]
    cdef int cover_of[512]
    cdef int converse[512]
    cdef unsigned char beyond[512][16]
    cdef int beyond_count[512]

    @cython.locals(counts=bytes, lowest=bytes)
    cdef void index_bits(self)
    @cython.locals(cell=int)
    cdef void index_cells(self, object units)
    cdef void index_peers(self)
    cdef void index_overlaps(self)
    @cython.locals(count=int)
    cdef int shared_count(self, int unit, int other) noexcept
    cdef void add_overlap(self, int base, int cover)
    cdef bint is_in(self, int cell, int unit) noexcept
