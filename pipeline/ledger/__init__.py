"""What has been published: the ledger's file, its editions and its daily feeds."""
