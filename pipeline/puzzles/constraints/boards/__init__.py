"""Checking, comparing and recording boards of cages, sums and signs."""
