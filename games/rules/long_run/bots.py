"""Computer players: a sensible one, a random one, and one for each strategy in the balance table."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from games.engine.game import Game, View
from games.engine.moves import BLANK, Argument, Choice, Move
from games.rules.long_run.cents import MILLION, PERCENT, Numbers
from games.rules.long_run.investments import FIRST_COMPANY, INDEX, KEYS, SAVINGS, STAR
from games.rules.long_run.year import RIVALS_CUSHION

FALL = -1000  # what frightens a strategy that sits out
MATCHED_PERCENT = 50


def sensible(view: View, choices: list[Choice]) -> Move:
    """Keep an emergency fund, index the rest, clear the card, take the employer's match, and refuse every offer."""
    shortfall = RIVALS_CUSHION * view["prices"] // MILLION - view["own"].held[SAVINGS]
    new_money = view["pay"] * view["years_per_turn"]
    savings = min(max(PERCENT * shortfall // new_money, 0), PERCENT)
    return plan_move(choices, savings=savings, index=PERCENT - savings, clear="yes", retire=MATCHED_PERCENT)


def at_random(choices: list[Choice], random: Random) -> Move:
    """Any move, but with a split that adds up."""
    move = random.choice(choices).sample(random)
    keys = [key for key in KEYS if key in move.args]
    if not keys:
        return move
    cuts = sorted(random.randint(0, PERCENT) for _key in keys[1:])
    percents = [high - low for low, high in pairwise([0, *cuts, PERCENT])]
    return Move(move.name, move.args | dict(zip(keys, percents, strict=True)))


def plan_move(choices: list[Choice], **wanted: Argument) -> Move:
    """The `plan` move with those of these arguments that it takes now. Its others are left blank."""
    (plan,) = (choice for choice in choices if choice.name == "plan")
    return Move(plan.name, {name: wanted.get(name, BLANK) for name in plan.values})


@dataclass(frozen=True)
class Strategy:
    """All new money in one investment. It can play a seat, or be measured over thousands of lives at once."""

    investment: int
    years_late: int = 0  # The money of these first years is left in Savings for good.
    years_out: int = 0  # After any fall of 10%, everything sits in Savings for this long.

    def wanted(self, stocks: Numbers) -> Numbers:
        """The investment to be in next, in each life, given what stocks have returned so far by year and life."""
        years = len(stocks)
        frightened = (stocks[max(years - self.years_out, 0) :] <= FALL).any(axis=0)
        return np.where(frightened | (years < self.years_late), SAVINGS, self.investment)

    @property
    def moves_holdings(self) -> bool:
        return not self.years_late

    def __call__(self, game: Game, seat: int, random: Random) -> Move:
        """Play a seat from its view. Until its investment opens, it waits in the index fund."""
        view = game.view(seat)
        stocks = np.array([year.stocks for year in view["market"]], dtype=np.int64)
        wanted = self.wanted(stocks[:, np.newaxis]).item()
        key = KEYS[wanted if wanted < len(view["investments"]) else INDEX]
        sell = "all" if self.moves_holdings else "none"
        return plan_move(game.legal(seat), sell=sell, clear="yes", **{key: PERCENT})


INDEX_FUND = Strategy(INDEX)
ALL_SAVINGS = Strategy(SAVINGS)
STAR_FUND = Strategy(STAR)
ONE_COMPANY = Strategy(FIRST_COMPANY)
SITTING_OUT = Strategy(INDEX, years_out=4)
STARTING_LATE = Strategy(INDEX, years_late=10)
STRATEGIES = (INDEX_FUND, ALL_SAVINGS, STAR_FUND, ONE_COMPANY, SITTING_OUT, STARTING_LATE)
