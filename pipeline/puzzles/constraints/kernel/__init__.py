"""The hot loops of the techniques, compiled as the sudoku's kernel is.

A *group* is the cells of one constraint: a *unit*, which holds every digit once, a *cage*, which
has a total, or a *sign*. A cell's groups are its *homes*, and its candidates are its *notes*.
Sets of digits are bit masks, with bit 0 for the digit 1.

The techniques never see a solution, but take for granted that there is one. On a board with none
they end safely, with an answer that means nothing.

Every technique is monotone: what it removes from one position is also removed from any later one,
by itself or by a simpler technique. So where they stall does not depend on the order of the steps.

C checks no index. So whatever Python can call checks its arguments and raises ValueError,
TypeError or OverflowError; the `cdef` methods trust each other.
"""
