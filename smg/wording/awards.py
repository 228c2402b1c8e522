"""The titles of award lists."""
