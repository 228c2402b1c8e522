"""When the feed's latest quote stands in for the last stored price. CALM's is $50 every day, and RISE opens at $120."""

from smg.market.models import Tracking
from tests.support.markets import at


def quoted(cast, symbol, dollars, when):
    instant = at(when)
    Tracking.objects.create(
        security=cast.market.securities.get(symbol=symbol),
        checked_through=instant,
        final_through=instant,
        next_fetch_at=instant,
        quote=dollars * 10000,
        quoted_at=instant,
    )


def quote(cast, symbol, when):
    return cast.competition.view(at(when)).find(symbol)


def test_a_quote_during_the_day_replaces_the_open(cast):
    quoted(cast, "CALM", 52, "10-06 11:00")
    found = quote(cast, "CALM", "10-06 11:05")
    assert (found.price, found.quoted_at) == (520000, at("10-06 11:00"))


def test_the_stored_close_replaces_the_days_last_quote(cast):
    quoted(cast, "CALM", 52, "10-06 15:59")
    assert quote(cast, "CALM", "10-06 16:00").price == 500000


def test_yesterdays_quote_never_replaces_todays_open(cast):
    quoted(cast, "RISE", 111, "10-05 15:59")
    assert quote(cast, "RISE", "10-06 10:00").price == 1200000


def test_a_quote_from_a_day_that_has_not_opened_here_is_hidden(cast):
    quoted(cast, "CALM", 52, "10-06 11:00")
    assert quote(cast, "CALM", "10-06 09:00").price == 500000


def test_a_quote_that_jumps_is_not_believed(cast):
    quoted(cast, "CALM", 5, "10-06 11:00")
    assert quote(cast, "CALM", "10-06 11:05").price == 500000


def test_a_mutual_fund_has_only_its_close(cast):
    quoted(cast, "FUND", 22, "10-06 11:00")
    assert quote(cast, "FUND", "10-06 11:05").price == 210000


def test_a_security_that_was_cashed_out_takes_no_quote(cast):
    quoted(cast, "GONE", 26, "10-09 11:00")
    assert quote(cast, "GONE", "10-09 11:05").quoted_at is None


def test_a_companys_size_is_read_afresh(cast):
    quote(cast, "CALM", "10-06 11:05")
    cast.market.securities.filter(symbol="CALM").update(market_cap=7)
    assert quote(cast, "CALM", "10-06 11:05").listing.market_cap == 7
