"""The hot loops: filling, digging, techniques and counting solutions.

Each module is plain Python. Its `.pxd` file gives Cython the C types, and `nogil` there makes
any stray Python object in a hot loop a compile error. Without a compiler the same source runs
interpreted and gives the same results.

A *cell* is numbered row by row. A *unit* is a set of cells that holds every digit once, and a
*place* is a cell's index within a unit. Cells that share a unit are *peers*. Inside the kernel
digits count from 0 and sets of digits or places are bit masks; grids cross its border as bytes,
with 0 for a blank and digits from 1.

C checks no index. So whatever Python can call checks its arguments, once, and raises ValueError
or TypeError before it changes anything; the `cdef` methods trust each other.
"""
