"""The puzzle families, and what they share: the interface, IDs and the random stream."""
