"""Boards of cages, sums and signs as text."""
