"""Journals, comments, goals, the gradebook and certificates."""
