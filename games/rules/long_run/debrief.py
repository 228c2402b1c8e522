"""What a game meant for each seat, as plain data. It covers the years played, however the game ended.

Money is in cents. A score is in first-year cents.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from games.rules.long_run import purses, view
from games.rules.long_run.books import FIRST_SEAT, RIVAL, Books, column_of
from games.rules.long_run.cents import MILLION, rounded
from games.rules.long_run.costly import CostlyMove, costliest_moves
from games.rules.long_run.game import LongRun
from games.rules.long_run.lives import LIVES, OtherLives, scores_in_other_lives


class Split(NamedTuple):
    """Seven parts that add up to the score, to the cent: `sum(split) == score`. What took money away is below zero.

    The first six are in the money of the years when they happened. `inflation` turns their total into first-year money.
    """

    put_in: int  # pay, and the employer's match
    growth: int  # returns before fees, and what the offers gained or lost
    fees: int
    tax: int  # with the penalty for taking retirement money early
    card_interest: int
    surprises: int  # gifts less bills
    inflation: int


class Result(NamedTuple):
    """How the rival did."""

    score: int
    split: Split
    lives: OtherLives


class SeatResult(NamedTuple):
    """How a seat did. Places are from 1, and seats that tie share the better one."""

    seat: int
    score: int
    split: Split
    lives: OtherLives
    costliest: list[CostlyMove]  # up to three, costliest first
    match: int  # the part of `split.put_in` that the employer gave
    offers: int  # the part of `split.growth` that the offers gained or lost
    place: int  # in the life that was played
    place_by_middle: int  # by the middle of its other lives
    place_by_worst_tenth: int

    @property
    def worth(self) -> int:
        """What it holds less what it owes, in the last year's money."""
        return self.score - self.split.inflation


class Debrief(NamedTuple):
    years: int  # how many were played
    lives: int  # how many other lives
    real_run: view.RealRun | None  # None if the history was simulated, or no year was played
    seats: list[SeatResult]  # by seat
    rival: Result
    gifts: int  # the part of everyone's `split.surprises` that was not bills


def debrief(game: LongRun, missed: Mapping[int, Collection[int]] | None = None) -> Debrief:
    """It lives a thousand lives for every seat, so keep the result. The same game always gives the same one.

    `missed` has, by seat, the first year of each turn in which no person chose.
    """
    missed = missed or {}
    books = game.books
    scores = scores_in_other_lives(game)
    lives = [OtherLives.of(own, scores[RIVAL], books.score(column)) for column, own in enumerate(scores)]
    costliest = costliest_moves(books, {column_of(seat): missed.get(seat, ()) for seat in game.seats})
    places = game.places()
    by_middle = _places([life.middle for life in lives[FIRST_SEAT:]])
    by_worst_tenth = _places([life.worst_tenth for life in lives[FIRST_SEAT:]])

    seats = []
    for seat in game.seats:
        column = column_of(seat)
        result = SeatResult(
            seat=seat,
            score=books.score(column),
            split=split_of(books, column),
            lives=lives[column],
            costliest=costliest[seat],
            match=books.purses.ledger.item(purses.MATCH, column, 0),
            offers=books.purses.ledger.item(purses.OFFERS, column, 0),
            place=places[seat],
            place_by_middle=by_middle[seat],
            place_by_worst_tenth=by_worst_tenth[seat],
        )
        seats.append(result)

    return Debrief(
        years=len(books.past),
        lives=LIVES,
        real_run=view.real_run(books),
        seats=seats,
        rival=Result(books.score(RIVAL), split_of(books, RIVAL), lives[RIVAL]),
        gifts=_gifts(books),
    )


def split_of(books: Books, column: int) -> Split:
    ledger = books.purses.ledger[:, column, 0].tolist()
    return Split(
        put_in=ledger[purses.PAY] + ledger[purses.MATCH],
        growth=ledger[purses.RETURNS] + ledger[purses.OFFERS],
        fees=ledger[purses.FEES],
        tax=ledger[purses.TAXES],
        card_interest=ledger[purses.CARD_INTEREST],
        surprises=ledger[purses.SURPRISES],
        inflation=books.score(column) - books.purses.worth().item(column, 0),
    )


def _gifts(books: Books) -> int:
    """Each at the prices of the end of its year, when it came."""
    surprises = [card.as_year().surprise for card in books.past]
    with_prices = zip(surprises, books.prices[1:], strict=True)
    return sum(rounded(surprise * prices, MILLION) for surprise, prices in with_prices if surprise > 0)


def _places(scores: Sequence[int]) -> list[int]:
    best_first = sorted(scores, reverse=True)
    return [best_first.index(score) + 1 for score in scores]
