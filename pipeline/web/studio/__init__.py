"""The studio: a local page on which a config is edited beside its book."""
