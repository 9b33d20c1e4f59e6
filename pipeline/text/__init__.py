"""Fonts, and the breaking and setting of lines."""
