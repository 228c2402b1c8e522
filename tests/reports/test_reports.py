from datetime import date
from fractions import Fraction

from smg.reports import history, market, rankings
from smg.reports.account import account_of


def test_history_hides_marks_and_gains_add_up_to_the_result(cast):
    cast.go("10-05 10:00")
    for order in [("short", 100, "RISE"), ("buy", 100, "DIVI"), ("buy", 15, "TWIN"), ("buy", 10, "GONE")]:
        cast.order(*order)
    cast.go("10-06 10:00").order("cover", 50, "RISE")
    team = cast.go("10-12 10:00").otters
    assert [line.title for line in history.as_lines(team, history.transactions(team))][:5] == [
        "Interest earned on cash",
        "10 shares of GONE cashed out",
        "TWIN split 2-for-1",
        "Dividend from DIVI",
        "Covered 50 shares of RISE",
    ]
    closed = [(line.cost, line.proceeds) for line in history.as_lines(team, history.realized(team))]
    assert closed == [(25500, 30000), (600500, 499740)]
    totals = history.totals(team)
    account = account_of(team)
    assert totals.realized + totals.dividends + totals.interest + account.unrealized == account.gain


def test_the_curve_sets_equity_beside_the_benchmark(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    curve = account_of(cast.go("10-06 10:00").otters).curve()
    assert (curve[0], curve[-1]) == ((date(2026, 9, 30), 10000000, 10000000), (date(2026, 10, 5), 10099500, 10100000))


def test_between_closes_standings_use_current_prices(cast):
    cast.go("10-05 10:00").order("buy", 100, "FALL")
    cast.order("buy", 100, "CALM", by=cast.cleo)
    assert rankings.unofficial_standings(cast.go("10-05 16:00").competition) is None
    standings = rankings.unofficial_standings(cast.go("10-06 10:00").competition)
    assert [(row.team.name, row.overall, row.equity) for row in standings] == [
        ("Foxes", 1, 9999500),
        ("Otters", 2, 9399500),
    ]
    assert [rank.overall for rank in rankings.official_ranks(cast.competition)] == [1, 1]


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
