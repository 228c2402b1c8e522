"""A competition's rankings."""
