"""Pasting or uploading a class list, saying how to read it, previewing it, and importing it."""
