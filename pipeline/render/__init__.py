"""Figures to PDF, SVG and PNG."""
