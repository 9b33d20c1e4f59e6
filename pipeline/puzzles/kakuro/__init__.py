"""Kakuro: a crossword of sums."""
