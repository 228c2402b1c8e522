"""Positions of Rate Board, set up by hand."""

from games.rules.rate_board.game import RateBoard
from tests.support.games import play


def trading(space=12, round=1, **options):
    """Seat 0 is to trade, with share 1 on this space."""
    game = RateBoard(2, {"market": "dice"} | options, "seed")
    game.starter = 0
    game.active = 0
    game.round = round
    game.spaces[1] = space
    game.begin("trade")
    return game


def next_turn(game, space):
    game.traded = set()
    game.spaces[1] = space
    return game


def moved(game):
    return {share: space for share, space in game.spaces.items() if space != 12}


def told(game):
    return [str(line) for line in game.news]


def rolled(*dice, spaces=()):
    game = trading()
    game.spaces.update(spaces)
    game.begin("roll")
    return play(game, 0, "roll", *dice)
