"""Sudoku, from 4x4 to 16x16, with its diagonal and jigsaw variants."""

from pipeline.puzzles.sudoku.family import Sudoku

__all__ = ["Sudoku"]
