"""Explain this number: the arithmetic behind each figure on Summary and each line of History."""
