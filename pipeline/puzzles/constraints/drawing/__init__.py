"""Drawing boards of cages, sums and signs, and reading them back from a page."""
