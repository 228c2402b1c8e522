"""Bonds: the made-up examples, and the lists that owners upload."""
