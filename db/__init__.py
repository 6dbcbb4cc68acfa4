"""Storage: documents and a journal, with no knowledge of the rules."""
