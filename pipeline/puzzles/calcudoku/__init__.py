"""Calcudoku: a Latin square whose cages have arithmetic totals."""
