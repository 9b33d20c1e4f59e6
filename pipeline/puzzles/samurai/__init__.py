"""Samurai sudoku: five grids that overlap."""
