"""Futoshiki: a Latin square with signs between its cells."""
