"""Everything that will happen in one game, dealt at the start as a card for each year. No seat can change it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from games.engine.hidden import Dice
from games.rules.long_run import markets
from games.rules.long_run.cents import DOLLAR, WHOLE
from games.rules.long_run.history import RealYear
from games.rules.long_run.investments import COMPANIES, INDEX
from games.rules.long_run.stories import HEADLINES, OFFERS, SURPRISES
from games.rules.long_run.year import Year

CRASH = -1500  # Stocks that do this or worse end the turn.
SURPRISE_ODDS = 5
HEADLINES_SHOWN = 3
SEEDS = 2**32


class YearCard(NamedTuple):
    """One year of this game's history. Rates are in basis points."""

    returns: tuple[int, ...]  # by investment, before fees
    inflation: int
    real_year: int | None = None
    starts_turn: bool = False
    surprise: int | None = None  # its place in `SURPRISES`
    headlines: tuple[int, ...] = ()  # their places in `HEADLINES`, in the year of a crash
    offer: int | None = None  # its place in `OFFERS`. It is made as the year starts, and is over when it ends.
    payback: int = 0  # how much of a stake in that offer comes back

    @property
    def is_crash(self) -> bool:
        return self.returns[INDEX] <= CRASH

    @property
    def failures(self) -> list[int]:
        return [company for company in COMPANIES if self.returns[company] == -WHOLE]

    def as_year(self) -> Year:
        """This year, as the case of one life."""
        return Year(
            returns=np.array(self.returns, dtype=np.int64)[:, np.newaxis],
            inflation=np.array([self.inflation], dtype=np.int64),
            surprise=0 if self.surprise is None else SURPRISES[self.surprise].dollars * DOLLAR,
            payback=np.array([self.payback], dtype=np.int64),
        )


def deal(dice: Dice, years: int, years_per_turn: int, real: Sequence[RealYear]) -> list[YearCard]:
    """A game's years in order: a run of the real ones if there are any, or else simulated."""
    random = RandomState(dice.below(SEEDS))
    cards = _markets(dice, random, years, real)
    _mark_turns(cards, years_per_turn)
    _add_headlines(cards, dice)
    _add_surprises(cards, dice)
    _add_offers(cards, dice, random)
    return cards


def _markets(dice: Dice, random: RandomState, years: int, real: Sequence[RealYear]) -> list[YearCard]:
    calendar: Sequence[int | None]
    if real:
        first = dice.below(len(real) - years + 1)
        run = real[first : first + years]
        economy = markets.picked(run, np.arange(years)[:, np.newaxis])
        calendar = [year.year for year in run]
    else:
        economy = markets.simulated(random, years, lives=1)
        calendar = [None] * years
    returns = markets.returns_in(economy, random)[:, :, 0].tolist()
    inflation = economy.inflation[:, 0].tolist()
    return [YearCard(tuple(returns[year]), inflation[year], calendar[year]) for year in range(years)]


def _mark_turns(cards: list[YearCard], years_per_turn: int) -> None:
    """A turn lasts its full length, unless a crash ends it early (LR-6)."""
    years_left = 0
    for year, card in enumerate(cards):
        if years_left == 0:
            cards[year] = card._replace(starts_turn=True)
            years_left = years_per_turn
        years_left = 0 if card.is_crash else years_left - 1


def _add_headlines(cards: list[YearCard], dice: Dice) -> None:
    for year, card in enumerate(cards):
        if card.is_crash:
            headlines = dice.shuffled(range(len(HEADLINES)))[:HEADLINES_SHOWN]
            cards[year] = card._replace(headlines=tuple(headlines))


def _add_surprises(cards: list[YearCard], dice: Dice) -> None:
    """None comes twice until all have come. The first year has none, as nobody has had time to save."""
    pile: list[int] = []
    for year in range(1, len(cards)):
        if dice.below(SURPRISE_ODDS) == 0:
            pile = pile or dice.shuffled(range(len(SURPRISES)))
            cards[year] = cards[year]._replace(surprise=pile.pop())


def _add_offers(cards: list[YearCard], dice: Dice, random: RandomState) -> None:
    """One comes in each half of the game, but never on the first turn."""
    starts = [year for year, card in enumerate(cards) if card.starts_turn]
    middle = len(starts) // 2
    pile = dice.shuffled(range(len(OFFERS)))
    for half in (starts[1:middle], starts[middle:]):
        year = half[dice.below(len(half))]
        offer = pile.pop()
        payback = int(markets.paybacks(random, OFFERS[offer].kind, lives=1)[0])
        cards[year] = cards[year]._replace(offer=offer, payback=payback)
