"""What a seat, or the room, may see. Nothing here reads a year that has not been played.

Money is in cents, at today's prices unless it is called a score: a score is in first-year cents. Rates are in basis
points (525 is 5.25%), and shares are in percent. Years are numbered from 1.
"""

from typing import NamedTuple

import numpy as np

from games.rules.long_run import investments
from games.rules.long_run.books import FIRST_SEAT, Books
from games.rules.long_run.cents import DOLLAR, MILLION, WHOLE, rounded
from games.rules.long_run.investments import BONDS, FEES, INDEX, KEYS, STAR
from games.rules.long_run.plans import Plan
from games.rules.long_run.script import YearCard
from games.rules.long_run.stories import HEADLINES, OFFERS, SURPRISES

RECENT_YEARS = 10
YEARS_ADVERTISED = 2


class MarketYear(NamedTuple):
    number: int
    stocks: int
    bonds: int
    inflation: int
    is_crash: bool


class Investment(NamedTuple):
    """One that is open. Those that are open are always the first so many of `investments.KEYS`."""

    key: str  # the argument of the `plan` move that gives its percent
    name: str
    card: str  # what it is, in a child's words
    fee: int
    is_new: bool  # whether it opened this turn
    last_turn: int | None  # its return over the last turn, before fees. None if it has no past yet.
    advertised: list[int]  # for the Star fund, its best recent years' returns, best first. It shows only gains.


class Pitch(NamedTuple):
    """An offer that is open this turn."""

    name: str
    words: str


class OfferResult(NamedTuple):
    name: str
    kind: str  # "fraud" or "fad"
    signs: list[str]  # the warning signs that were in its words
    payback: int  # how much of a stake came back: 0 is nothing, and 20,000 is double
    gained: int  # by this seat, below zero for a loss. It is 0 for the room.


class SurpriseResult(NamedTuple):
    text: str
    amount: int  # below zero for a bill
    from_savings: int  # These two say how this seat paid a bill. They are 0 for a gift, and for the room.
    on_card: int


class Failure(NamedTuple):
    company: str
    replaced_by: str


class YearNews(NamedTuple):
    """What happened in one year of the last turn."""

    market: MarketYear
    headlines: list[str]  # only after a crash
    failures: list[Failure]  # only of companies that were open
    surprise: SurpriseResult | None
    offer: OfferResult | None


class Own(NamedTuple):
    """One seat's money, or the rival's. `held` and `retirement` have all eight investments, in order."""

    score: int
    scores: list[int]  # at the start, and after each year
    worth: int  # all that is held, less the debt
    held: list[int]  # in the ordinary account
    retirement: list[int]
    debt: int
    plan: Plan  # what stands if the seat does nothing: see its `split` and `retire`


class Spread(NamedTuple):
    """The class's scores at one time."""

    lowest: int
    middle: int
    highest: int


class RealRun(NamedTuple):
    """The calendar years that were played."""

    first: int
    last: int


def market(books: Books) -> list[MarketYear]:
    return [_market_year(number, card) for number, card in enumerate(books.past, start=1)]


def open_investments(books: Books, open_now: int, open_before: int, turn_began: int) -> list[Investment]:
    failures = books.failures()
    last_turn = books.past[turn_began:]
    return [
        Investment(
            key=KEYS[investment],
            name=investments.name_of(investment, failures),
            card=investments.card_of(investment),
            fee=FEES[investment],
            is_new=investment >= open_before,
            last_turn=_compounded(last_turn, investment),
            advertised=_best_recent_years(books) if investment == STAR else [],
        )
        for investment in range(open_now)
    ]


def year_news(books: Books, year: int, open_then: int, column: int | None) -> YearNews:
    """The news of a year counted from 0, as it bears on a column of the books."""
    card = books.past[year]
    return YearNews(
        market=_market_year(year + 1, card),
        headlines=[HEADLINES[headline] for headline in card.headlines],
        failures=[_failure(books, year, company) for company in card.failures if company < open_then],
        surprise=_surprise(books, year, column),
        offer=offer_result(books, year, column),
    )


def offer_result(books: Books, year: int, column: int | None) -> OfferResult | None:
    card = books.past[year]
    if card.offer is None:
        return None
    offer = OFFERS[card.offer]
    gained = 0 if column is None else books.from_offer.item(year, column)
    return OfferResult(offer.name, offer.kind, offer.signs, card.payback, gained)


def own(books: Books, column: int) -> Own:
    held = books.purses.held[:, column, 0].tolist()
    retirement = books.purses.retirement[:, column, 0].tolist()
    debt = books.debt(column)
    return Own(
        score=books.score(column),
        scores=books.scores[: len(books.past) + 1, column].tolist(),
        worth=sum(held) + sum(retirement) - debt,
        held=held,
        retirement=retirement,
        debt=debt,
        plan=books.standing_plan(column),
    )


def spread(books: Books) -> list[Spread]:
    in_order = np.sort(books.scores[: len(books.past) + 1, FIRST_SEAT:]).tolist()
    return [Spread(scores[0], scores[len(scores) // 2], scores[-1]) for scores in in_order]


def real_run(books: Books) -> RealRun | None:
    years = [card.real_year for card in books.past if card.real_year is not None]
    return RealRun(years[0], years[-1]) if years else None


def _market_year(number: int, card: YearCard) -> MarketYear:
    return MarketYear(number, card.returns[INDEX], card.returns[BONDS], card.inflation, card.is_crash)


def _compounded(cards: list[YearCard], investment: int) -> int | None:
    """A new company does not answer for the one that it replaced."""
    grown: int | None = None
    for card in cards:
        rate = card.returns[investment]
        if rate == -WHOLE:
            grown = None
        else:
            so_far = WHOLE if grown is None else grown
            grown = rounded(so_far * (WHOLE + rate), WHOLE)
    return None if grown is None else grown - WHOLE


def _best_recent_years(books: Books) -> list[int]:
    returns = [card.returns[STAR] for card in books.past[-RECENT_YEARS:]]
    gains = [rate for rate in returns if rate > 0]
    return sorted(gains, reverse=True)[:YEARS_ADVERTISED]


def _failure(books: Books, year: int, company: int) -> Failure:
    return Failure(
        company=investments.name_of(company, books.failures(before=year)),
        replaced_by=investments.name_of(company, books.failures(before=year + 1)),
    )


def _surprise(books: Books, year: int, column: int | None) -> SurpriseResult | None:
    place = books.past[year].surprise
    if place is None:
        return None
    surprise = SURPRISES[place]
    size = rounded(abs(surprise.dollars) * DOLLAR * books.prices[year + 1], MILLION)
    if surprise.dollars > 0:
        return SurpriseResult(surprise.text, size, from_savings=0, on_card=0)
    if column is None:
        return SurpriseResult(surprise.text, -size, from_savings=0, on_card=0)
    on_card = books.on_card.item(year, column)
    return SurpriseResult(surprise.text, -size, from_savings=size - on_card, on_card=on_card)
