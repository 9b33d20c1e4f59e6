cimport cython

ctypedef long long i64

cdef int MAX_TOP, MAX_HOMES, MAX_CELLS, MAX_GROUPS, UNSEEN

@cython.final
cdef class Finding:
    cdef readonly int evidence[128]
    cdef readonly int losers[128]
    cdef readonly int losses[128]
    cdef readonly int technique, site, digits, target, cover, number, evidence_count, loser_count

    cdef inline void begin(self, int digits) noexcept nogil
    cdef bint fill(self, int cell, int digit) noexcept nogil
    cdef void cite(self, int cell) noexcept nogil
    cdef void lose(self, int cell, int digits) noexcept nogil

@cython.final
cdef class Position:
    cdef readonly Finding finding
    cdef readonly int top, cells, left
    cdef readonly bint broken
    cdef int all_digits, box_end, row_end, unit_end, cage_end, group_end
    cdef i64 stamp
    cdef unsigned char bit_count[65536]
    cdef unsigned char lowest[65536]
    cdef int given[4096]
    cdef int value[4096]
    cdef int notes[4096]
    cdef int degree[4096]
    cdef int homes[4096][8]
    cdef int cage_of[4096]
    cdef int size[4096]
    cdef int members[4096][16]
    cdef int distinct[4096]
    cdef int op[4096]
    cdef i64 total[4096]
    cdef int placed[4096]
    cdef int empties[4096]
    cdef int unseen[4096]

    @cython.locals(mask=int)
    cdef void index_masks(self) noexcept nogil
    cdef void load(self, int top, object cells, object units)
    cpdef void set_given(self, int cell, int value)
    cpdef void set_total(self, int cage, i64 total)
    cdef void drop_clues(self) noexcept nogil
    @cython.locals(cell=int, size=int, group=int)
    cdef void add_group(self, object cells, bint distinct)
    cdef void open_group(self, bint distinct) noexcept nogil
    cdef void join(self, int cell) noexcept nogil
    cdef void close_cage(self, int op) noexcept nogil
    @cython.locals(placed=int, empties=int)
    cpdef void restart(self) noexcept nogil
    cdef inline int bit(self, i64 value) noexcept nogil
    cdef bint is_in(self, int cell, int group) noexcept nogil
    cdef bint sees(self, int cell, int other) noexcept nogil
    cdef void place(self, int cell, int digit) noexcept nogil
    cdef inline void rule_out(self, int cell, int digits) noexcept nogil
    cpdef void apply(self) noexcept nogil
    cpdef void strike(self, int cell, int digits)
    cpdef int candidate_count(self) noexcept nogil
