"""Joins lesson 10 of a unit to the board game Long Run. Neither may import the other."""
