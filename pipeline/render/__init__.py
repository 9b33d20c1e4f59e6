"""Figures to PDF, SVG and PNG, and the fonts that they need."""
