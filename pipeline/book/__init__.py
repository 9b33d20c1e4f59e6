"""Page geometry and pagination. Everything here returns pages as data, and draws nothing."""
