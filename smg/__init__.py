"""The portfolio competition."""
