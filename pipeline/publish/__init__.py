"""What leaves the building: books, handoffs, daily issues, the ledger, and their verification."""
