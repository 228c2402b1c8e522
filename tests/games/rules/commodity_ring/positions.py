"""Positions of Commodity Ring, set up by hand."""

from games.engine.hidden import Deck
from games.rules.commodity_ring.game import CommodityRing
from games.rules.commodity_ring.ring import Stack

TOPS = ["wheat", "rice", "corn", "cocoa", "wheat", "sugar", "coffee", "rice", "corn"]


def ring(tops=TOPS, heights=None, trader=0, seats=2, **options):
    game = CommodityRing(seats, {"format": "single", "starter": 1} | options, "seed")
    game.stacks = [Stack(top, Deck(["corn"] * (n - 1))) for top, n in zip(tops, heights or [4] * 9, strict=True)]
    game.trader = trader
    return game
