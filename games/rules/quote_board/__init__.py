"""Quote Board: save up from a job, then go around a loop whose squares move one needle, which prices eight stocks.

Start with `game.py`, which lists the moves. `state.py` is everything on the table, and the other modules each hold one
part of the rules.
"""
