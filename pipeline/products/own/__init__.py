"""The publisher's own pages and pictures: read, and held to the printer's rules."""
