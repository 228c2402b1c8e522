"""Positions of Commodity Ring, set up by hand."""

from games.engine.hidden import Deck
from games.rules.commodity_ring.game import CommodityRing
from games.rules.commodity_ring.ring import Stack

TOPS = ["wheat", "rice", "corn", "cocoa", "wheat", "sugar", "coffee", "rice", "corn"]


def ring(tops=TOPS, heights=None, trader=0, seats=2, **options):
    game = CommodityRing(seats, {"format": "single", "starter": 1} | options, "seed")
    game.stacks = []
    for place, (top, height) in enumerate(zip(tops, heights or [4] * 9, strict=True)):
        game.stacks.append(Stack(f"0-{place}", top, Deck(["corn"] * (height - 1))))
    game.trader = trader
    return game
