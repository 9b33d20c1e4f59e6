"""Killer sudoku: a sudoku whose cages have sums."""
