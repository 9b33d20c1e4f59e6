"""Published work: what enters a ledger, what it then fixes, and how it is found again."""
