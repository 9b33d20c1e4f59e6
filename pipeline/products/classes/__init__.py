"""Class packs, contests and terms."""
