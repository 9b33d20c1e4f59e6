"""What the families' figures share, and the marks that rules and lessons put on them."""
