"""Browsing a market."""

from fractions import Fraction

from smg.reports import market


def test_a_split_or_dividend_is_not_a_move(cast):
    changes = {
        mover.quote.listing.symbol: mover.change for mover in market.browse(cast.go("10-07 10:00").competition.view())
    }
    assert (changes["TWIN"], changes["DIVI"]) == (0, 0)


def test_movers_and_search(cast):
    movers = market.browse(cast.go("10-06 10:00").competition.view())
    overview = market.overview(cast.competition.view(), cast.competition.rules)
    assert [(mover.quote.listing.symbol, mover.change) for mover in overview.rising + overview.falling] == [
        ("CHEAP", 1),
        ("RISE", Fraction(1, 11)),
        ("FALL", Fraction(-3, 5)),
    ]
    found = [
        [mover.quote.listing.symbol for mover in market.search(movers, text)]
        for text in ("rocket", "breakfast", "fall")
    ]
    assert found == [["RISE"], ["CALM"], ["FALL"]]
