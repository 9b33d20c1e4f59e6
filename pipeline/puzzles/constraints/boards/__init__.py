"""Checking and comparing boards of cages, sums and signs."""
