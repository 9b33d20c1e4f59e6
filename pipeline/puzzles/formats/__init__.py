"""What the families' notations and codecs share."""
