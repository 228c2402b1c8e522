"""Holding: spread capital over risky investments, and pay yourself more each round without being fired.

Start with `game.py`, which lists the moves, and `rounds.py`, which puts a round's phases in order. `state.py` is
everything on the table. `view.py`, `tiles.py` and `advice.py` say what a seat sees, and the other modules each hold one
part of the rules. All money is in thousands of dollars.
"""
