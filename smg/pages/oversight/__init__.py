"""Overseeing a competition: its dashboard, flags, corrections, log and awards."""
