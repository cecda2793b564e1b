"""Parties and batches: covering a crew, meeting a mix, and counting the odds."""
