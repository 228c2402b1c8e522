"""Overseeing a competition: flags, corrections, the log and awards."""
