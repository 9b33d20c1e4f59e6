"""Choosing puzzles: seeds, workers and repeats."""
