"""A sensible player should often reach the goal, from any seat, and no single speculation should beat it."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many, seat_shares, wins_by_seat
from games.rules.holding import investing, pay_day
from games.rules.holding.bot import PAYS_ONE_PART_IN, spread
from games.rules.holding.cards import SPECULATIONS
from games.rules.holding.game import Holding


def reference(only: str = "") -> Player:
    """Reserves its payment and spreads the rest, or puts it all on one speculation. It never bids."""

    def player(game: Holding, seat: int, random: Random) -> Move:
        if game.phase == "invest":
            spare = max(game.cash[seat] - game.firms[seat].least_payment, 0)
            orders = {only: spare} if only else spread(spare, random)
            return Move("allocate", investing.no_orders(game, seat) | orders)
        if game.phase == "pay":
            return move("pay", k=_payment(game, seat))
        return game.default(seat)

    return player


def _payment(game: Holding, seat: int) -> int:
    """A small part of its capital and stakes, or the most once they would reach the goal."""
    firm = game.firms[seat]
    assets = game.cash[seat] + firm.staked
    goal_in_reach = assets + firm.wealth >= game.options["goal"]
    wanted = assets if goal_in_reach else assets // PAYS_ONE_PART_IN

    allowed = pay_day.payments(game, seat)
    return min(max(wanted, allowed[0]), allowed[-1])


def _goal_was_reached(game: Holding) -> bool:
    return any(firm.wealth >= game.options["goal"] for firm in game.firms)


def measure(games: int, seed: int) -> Iterator[Target]:
    """Each one-speculation strategy plays an eighth as many games."""
    played = play_many(Holding, [reference()] * 4, {}, games, seed)
    reached = fmean(_goal_was_reached(game) for game in played)
    yield Target("Games in which someone reaches the goal (%)", 100 * reached, 50, 100)
    yield from seat_shares(played, 20, 30)

    games_each = max(games // 8, 1)
    wins = []
    for key in SPECULATIONS:
        players = [reference(only=key), reference(), reference(), reference()]
        wins.append(wins_by_seat(play_many(Holding, players, {}, games_each, seed))[0])
    yield Target("Most wins by one speculation alone (%)", 100 * max(wins) / games_each, 0, 45)
