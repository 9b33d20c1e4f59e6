"""What the player in the browser is given: a config's puzzles, and practice sheets."""
