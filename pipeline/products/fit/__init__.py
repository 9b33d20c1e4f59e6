"""What to change when a config does not fit its pages, found by trying the changes."""
