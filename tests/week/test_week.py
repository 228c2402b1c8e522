from tests.week.report import faults
from tests.week.simulation import on_a_perfect_feed, on_yahoo

# As many symbols to each hourly request as 3,000 are to 360.
SYMBOLS = 167
LIMIT = 20


def test_a_week_on_a_yahoo_that_limits_and_drops_ends_with_the_books_of_a_perfect_feed(db):
    perfect = on_a_perfect_feed(SYMBOLS, seed=1)
    yahoo = on_yahoo(SYMBOLS, seed=1, limit=LIMIT, every=30)
    assert faults(perfect, yahoo, LIMIT) == []
    assert {entry[2] for entry in yahoo.books["ledger"]} >= {"buy", "sell", "short", "dividend", "split"}
    assert yahoo.peak_hour >= 0.9 * LIMIT
