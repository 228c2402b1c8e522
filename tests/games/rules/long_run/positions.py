"""Games whose years are written out, so that a test reads as a small ledger."""

from random import Random

from games.engine import simulation
from games.engine.moves import move
from games.rules.long_run.bots import plan_move
from games.rules.long_run.game import LongRun
from games.rules.long_run.history import RealYear, to_option
from games.rules.long_run.investments import KEYS
from games.rules.long_run.script import YearCard
from games.rules.long_run.stories import OFFERS, SURPRISES

ALL_OPEN = 7  # the turn


def cents(dollars):
    return round(dollars * 100)


def year(inflation=0, surprise=None, offer=None, payback=0, **percents):
    """A year that is a turn of its own. Whatever is not named returns nothing. A surprise is given in dollars."""
    sizes = [each.dollars for each in SURPRISES]
    kinds = [each.kind for each in OFFERS]
    return YearCard(
        returns=tuple(100 * percents.get(key, 0) for key in KEYS),
        inflation=100 * inflation,
        starts_turn=True,
        surprise=None if surprise is None else sizes.index(surprise),
        offer=None if offer is None else kinds.index(offer),
        payback=100 * payback,
    )


def game_of(*years, seats=1, **options):
    """A game of just these years, with every investment open."""
    game = LongRun(seats, options, "seed")
    game.future.cards = list(years)
    game.round = ALL_OPEN
    game.turns_played = ALL_OPEN - 1
    return game


def plan(game, seat=0, **wanted):
    game.play(seat, plan_move(game.legal(seat), **wanted))


def keep(game, turns=1):
    for _ in range(turns):
        for seat in game.waiting():
            game.play(seat, move("keep"))


def own(game, seat=0):
    return game.view(seat)["own"]


def by_name(amounts):
    """In dollars, leaving out what is empty."""
    return {key: amount / 100 for key, amount in zip(KEYS, amounts, strict=True) if amount}


def held(game, seat=0):
    return by_name(own(game, seat).held)


def played(players, seed="seed", **options):
    """A whole game."""
    game = LongRun(len(players), options, seed)
    list(simulation.moves_of(game, players, Random(seed)))
    return game


def made_up_years(count, first=1901):
    """The `history` option for years that can be told apart: stocks return 1.00%, then 1.01%, and so on."""
    return to_option([RealYear(first + place, 100 + place, 200, 100) for place in range(count)])
