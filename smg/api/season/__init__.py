"""The API for running a season."""
