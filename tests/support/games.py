"""Setting up a board game's position by hand."""

from games.engine.hidden import Dice
from games.engine.moves import Move


class Loaded(Dice):
    """Rolls the given numbers first."""

    def __init__(self, *rolls):
        super().__init__("loaded")
        self.rolls = list(rolls)

    def roll(self, sides=6):
        return self.rolls.pop(0) if self.rolls else super().roll(sides)


def play(game, seat, name, /, *rolls, **args):
    game.dice = Loaded(*rolls)
    game.play(seat, Move(name, args))
    assert game.unaccounted() == 0
    return game
