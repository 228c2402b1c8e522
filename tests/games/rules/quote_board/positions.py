"""Setting up a game of Quote Board for Ada and Ben. Ada is to move.

The squares that these tests use:

    0 Start          1 Soggy Boots (2B)   2 Zoom Bikes (3A)    3 Moon Mines (4B) door
    4 Zoom Bikes     5 sell Plain Bread   6 Broker            12 Start
"""

from collections import Counter

from games.engine.money import BANK
from games.rules.quote_board.game import QuoteBoard
from games.rules.quote_board.state import Player
from tests.support.games import play

ADA, BEN = range(2)


def _begun(options):
    game = QuoteBoard(2, options, "seed")
    game.first = ADA
    game.active = ADA
    return game


def choosing_jobs():
    return _begun({})


def workers(adas_job=100, bens_job=200, cash=0):
    game = play(play(choosing_jobs(), ADA, "set_job", job=adas_job), BEN, "set_job", job=bens_job)
    game.cash.pay(BANK, ADA, cash)
    return game


def investor(place, cash=1200, needle=25, shares=(), meeting="", **options):
    """Ada is on the loop. Ben has $1,200, and has yet to enter."""
    game = _begun({"start": "quick"} | options)
    game.needle = needle
    game.players[ADA] = Player(place=place, shares=Counter(shares), meeting=meeting)
    game.cash.pay(ADA, BANK, 1200 - cash)
    return game


def roll(game, first, second):
    """Ada rolls, whoever's turn it was."""
    game.active = ADA
    return play(game, ADA, "roll", first, second)


def ada(game):
    return game.players[ADA]


def owing_the_broker():
    """Ada has $200 and 72 Sunny Hats, whose floor is $15. She owes $720."""
    return roll(investor(3, cash=200, shares={"2A": 72}), 1, 2)


def passing_a_door():
    """Ada holds one share of Moon Mines, and reaches its door with two steps left."""
    return roll(investor(1, shares={"4B": 1}, meeting_on_pass=True), 1, 3)
