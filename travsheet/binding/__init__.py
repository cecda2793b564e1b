"""Merging and imposing finished PDFs."""
