"""Puzzle files in and out, and class lists in."""
