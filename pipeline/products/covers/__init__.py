"""A config's cover: its design, the notes on its settings, and the cover command."""
