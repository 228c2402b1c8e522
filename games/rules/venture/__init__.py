"""Venture: run a business month by month, and keep its books.

Start with `game.py`, which lists the moves, and `month.py`, which puts a month's steps in order. `state.py` is
everything on the table, and the other modules each hold one part of the rules.
"""
