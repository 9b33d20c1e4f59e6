cimport cython

ctypedef unsigned long long u64
ctypedef long long i64

cdef int DIFFERENT, LESS, SET, SUM, PRODUCT, DIFFERENCE, QUOTIENT, WEIGHED
cdef int MAX_TOP, MAX_CANDIDATES, MAX_CELLS, MAX_RULES, MAX_SLOTS, MAX_WIDTH, SCALE_COUNT
cdef int QUEUES, WORD, MOST_FILLINGS, BLAME, NONE, ROW, MAX_SET_SUM
cdef i64 MAX_TOTAL

@cython.final
cdef class Network:
    cdef int top, cells, rules, slots, changes, required
    cdef readonly int depth
    cdef bint broken
    cdef u64 all_homes
    cdef unsigned char sizes[65536]
    cdef unsigned char lowest[65536]
    cdef unsigned short next_set[65536]
    cdef int first_set[2329]
    cdef u64 bits[64]
    cdef int weights[238]
    cdef int options[4096]
    cdef i64 blame[4096]
    cdef int last_held[4096]
    cdef int first_slot[4096]
    cdef int guessed[4096]
    cdef int tried[4096]
    cdef int marks[4096]
    cdef u64 homes[4096]
    cdef int changed_cell[36864]
    cdef int changed_from[36864]
    cdef int kind[8193]
    cdef int start[8193]
    cdef i64 total[8193]
    cdef bint waiting[8192]
    cdef int next_waiting[8192]
    cdef int queue_first[3]
    cdef int queue_last[3]
    cdef int member[32768]
    cdef int scale[32768]
    cdef int rule_of[32768]
    cdef int next_slot[32768]
    cdef int open[256]
    cdef int kept[256]
    cdef int picked[256]
    cdef int least[256]
    cdef u64 reach[256]

    @cython.locals(mask=int, total=int, rest=int)
    cdef void list_sets(self)
    @cython.locals(cell=int, given=int, queue=int)
    cpdef load(self, int top, tuple givens)
    @cython.locals(cell=int, scale=int, index=int, slot=int, rule=int, width=int)
    cpdef add(self, int kind, tuple cells, i64 total=*, tuple scales=*)
    @cython.locals(cell=int, best=int, size=i64, fewest=i64, options=int)
    cpdef bint guess(self)
    @cython.locals(cell=int)
    cpdef bint refute(self)
    @cython.locals(cell=int)
    cpdef restart(self)
    @cython.locals(cell=int)
    cpdef tuple values(self)
    cpdef bint settle(self) noexcept nogil
    cdef void undo(self, int mark) noexcept nogil
    cdef void wake(self, int rule) noexcept nogil
    cdef int next_rule(self) noexcept nogil
    cdef inline void narrow(self, int cell, int allowed) noexcept nogil
    cdef void change(self, int cell, int options) noexcept nogil
    cdef void apply(self, int rule) noexcept nogil
    @cython.locals(fixed=int, once=int, twice=int, lone=int)
    cdef void keep_different(self, int start, int count) noexcept nogil
    cdef void keep_less(self, int lesser, int greater) noexcept nogil
    @cython.locals(values=int)
    cdef void keep_sets(self, int start, int count, i64 total) noexcept nogil
    cdef inline void try_set(self, int width, int values) noexcept nogil
    cdef void keep_fillings(self, int kind, int start, int count, i64 total) noexcept nogil
    @cython.locals(left=i64, value=int)
    cdef bint fill(self, int kind, int count, int index, i64 rest, int used) noexcept nogil
    cdef inline int last_values(self, int kind, i64 rest, int first) noexcept nogil
    @cython.locals(shared=u64, values=int)
    cdef void conclude(self, int width) noexcept nogil
    cdef inline int lowest_home(self, u64 homes) noexcept nogil
    cdef void clear_unit(self, int unit, int width, int value) noexcept nogil
    @cython.locals(needed=u64, before=u64, kept=int, least=int, most=int)
    cdef void keep_weights(self, int start, int count, i64 total) noexcept nogil
