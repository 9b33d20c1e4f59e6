"""What the families of cages, sums and signs share."""
