"""Bonds, which no price feed gives us: ten made-up examples, the lists that owners upload, and model prices."""
