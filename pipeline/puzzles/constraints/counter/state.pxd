cimport cython

ctypedef unsigned long long u64
ctypedef long long i64

cdef int NONE, WORD, QUEUES, SMALL_CAGE, BLAME, MAX_WITNESSES, GUESS, UNKNOWN, FIRST_WITNESS
cdef int DIFFERENT, LESS, SET, WEIGHED, DIFFERENCE, QUOTIENT, SCALE_COUNT
cdef int MAX_TOP, MAX_CELLS, MAX_CANDIDATES, MAX_RULES, MAX_SLOTS, MAX_WIDTH
cdef i64 MAX_TOTAL

cdef class State:
    cdef int top, cells, rules, slots, changes, depth, cause, suspect_count, witness_count
    cdef bint broken, all_involved
    cdef i64 inquiry
    cdef u64 all_homes
    cdef unsigned char sizes[65536]
    cdef unsigned char lowest[65536]
    cdef int options[4096]
    cdef i64 blame[4096]
    cdef int last_held[4096]
    cdef int first_slot[4096]
    cdef i64 involved[4096]
    cdef int suspects[4096]
    cdef int witnesses[65536]
    cdef int changed_by[36864]
    cdef u64 homes[4096]
    cdef int changed_cell[36864]
    cdef int changed_from[36864]
    cdef int kind[8193]
    cdef int start[8193]
    cdef i64 total[8193]
    cdef bint waiting[8192]
    cdef int next_waiting[8192]
    cdef int queue_first[4]
    cdef int queue_last[4]
    cdef int member[32768]
    cdef int scale[32768]
    cdef int rule_of[32768]
    cdef int next_slot[32768]
    cdef int weighed[32768]

    @cython.locals(cell=int, given=int, queue=int)
    cpdef load(self, int top, tuple givens)
    @cython.locals(cell=int, scale=int, index=int, slot=int, rule=int, width=int, one=u64)
    cpdef add(self, int kind, tuple cells, i64 total=*, tuple scales=*)
    @cython.locals(best=int, size=i64, fewest=i64, options=int)
    cpdef bint guess(self)
    @cython.locals(bears=bint)
    cpdef bint refute(self)
    cdef void involve_cause(self, int cause) noexcept nogil
    cdef void involve(self, int cell) noexcept nogil
    cdef void rule_out(self, int cell, int tried) noexcept nogil
    cdef void forget_failure(self) noexcept nogil
    cdef void take_back(self) noexcept nogil
    @cython.locals(is_small=bint)
    cdef void wake(self, int rule) noexcept nogil
    cdef void fail(self, int rule) noexcept nogil
    cdef int next_rule(self) noexcept nogil
    cdef void narrow(self, int cell, int allowed) noexcept nogil
    cdef void change(self, int cell, int options) noexcept nogil
