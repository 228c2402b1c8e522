"""Overseeing competitions: programs, corrections, the review queue, price reports and awards."""
