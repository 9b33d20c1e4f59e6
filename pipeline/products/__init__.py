"""What a user asks for: a book, a handoff, a daily or a class pack. Only these read a Config."""
