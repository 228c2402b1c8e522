from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, median

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many
from games.rules.venture.finance import UNIT_COST
from games.rules.venture.game import PRICES, Venture


class WithoutChallenges(Venture):
    def step_challenge(self) -> None:
        pass


def fixed(price: int, quality: int, brand: int) -> Player:
    """Keeps to one price, quality and brand as far as its cash allows, restocks in full, and repays what it can."""

    def player(game: Venture, seat: int, random: Random) -> Move:
        business = game.owners[seat].businesses[0]
        cash = max(game.cash[seat], 0)
        if game.phase in ("marketing", "quality"):
            wanted = brand - business.brand if game.phase == "marketing" else quality - business.quality
            return move("invest", b0=max(min(wanted, cash // game.cost(business, 1)), 0))
        moves = {
            "price": move("set_price", b0=price),
            "restock": move("buy", b0=min(game.cap, cash // UNIT_COST)),
            "loan": move("repay", amount=min(game.owners[seat].debt, cash)),
        }
        return moves.get(game.phase) or game.default(seat)

    return player


def measure(games: int, seed: int) -> Iterator[Target]:
    random = Random(seed)
    equities = []
    wins = defaultdict(list)
    for _ in range(games):
        plans = [(random.choice(PRICES), random.randrange(3), random.randrange(3)) for _ in range(4)]
        [game] = play_many(
            WithoutChallenges, [fixed(*plan) for plan in plans], {"deals": False}, 1, random.getrandbits(48)
        )
        equities += [game.equity(seat) for seat in game.seats]
        for plan, place in zip(plans, game.places(), strict=True):
            wins[plan].append(place == 1)
    rates = {plan: 100 * fmean(won) for plan, won in wins.items()}
    best = [max((rate for plan, rate in rates.items() if plan[0] == price), default=0) for price in PRICES]
    yield Target("Most wins by a strategy (%)", max(best), 0, 55)
    yield Target("Wins by the best strategy at the weakest price (%)", min(best), 30, 100)
    yield Target("Median equity ($)", median(equities), 55_000, 90_000)
