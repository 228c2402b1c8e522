"""Futures Pit: go around a loop, opening contracts that the news then settles in cash.

Start with `game.py`, which lists the moves. `state.py` is everything on the table, and the other modules each hold one
part of the rules.
"""
