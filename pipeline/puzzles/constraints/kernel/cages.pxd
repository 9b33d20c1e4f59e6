cimport cython

from pipeline.puzzles.constraints.kernel.position cimport Finding, Position, i64

cdef int ADD, SUBTRACT, MULTIPLY, MAX_SUM, MAX_ARRANGED, MEMOS

@cython.final
cdef class Cages:
    cdef Position position
    cdef Finding finding
    cdef int first_set[17][137]
    cdef int next_set[65536]
    cdef int cells[16]
    cdef int allowed[16]
    cdef int rivals[16]
    cdef int chosen[16]
    cdef int usable[16]
    cdef unsigned long long memo_allowed[8191]
    cdef i64 memo_goal[8191]
    cdef int memo_in_all[8191]
    cdef int memo_usable[8191][4]
    cdef int top, count, op, in_some, in_all
    cdef i64 total, rest

    @cython.locals(count=int, total=int, digits=int)
    cdef void index_sets(self) noexcept nogil
    cdef bint last_cell(self, int cage) noexcept nogil
    cdef bint combinations(self, int cage, bint with_notes, bint sole) noexcept nogil
    cdef int needed(self, int cage) noexcept nogil
    cdef bint arrangements(self, int cage, int most) noexcept nogil
    cdef void gather(self, int cage) noexcept nogil
    cdef inline i64 after(self, i64 rest, int value) noexcept nogil
    cdef inline int closers(self, i64 rest) noexcept nogil
    cdef bint combine(self, int cage, bint with_notes) noexcept nogil
    cdef int free(self, int cage, int cell) noexcept nogil
    @cython.locals(offered=int, fits=bint)
    cdef bint combine_sets(self, int placed, bint with_notes) noexcept nogil
    cdef bint arrange_notes(self) noexcept nogil
    cdef bint arrange_all(self) noexcept nogil
    @cython.locals(allowed=cython.ulonglong, goal=i64, memo=int)
    cdef bint recall(self) noexcept nogil
    @cython.locals(is_last=bint, usable=int, digit=int)
    cdef bint arrange(self, int slot, i64 rest, int used) noexcept nogil
    cdef bint keep_usable(self) noexcept nogil
