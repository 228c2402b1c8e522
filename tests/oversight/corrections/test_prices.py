from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.market.models import DailyPrice
from smg.oversight import corrections
from tests.support.correcting import last_line, october, post, publish_and_start_another, quote_in
from tests.support.markets import at


def correct(cast, symbol="CALM", day=6, opening=None, close=None, everywhere=False):
    post(cast, corrections.price(cast.competition, cast.teacher, symbol, october(day), opening, close, everywhere))


@pytest.mark.parametrize(
    ("prices", "logged"),
    [
        ({"opening": 51_0000}, "Corrected CALM's open to $51.00 on 2026-10-06"),
        ({"close": 52_5000}, "Corrected CALM's close to $52.50 on 2026-10-06"),
        ({"opening": 51_0000, "close": 52_5000}, "Corrected CALM's open to $51.00 and close to $52.50 on 2026-10-06"),
    ],
)
def test_the_log_says_which_prices_changed(cast, prices, logged):
    correct(cast.go("10-06 20:00"), **prices)
    assert last_line(cast) == logged


def test_a_team_is_told_what_it_did_to_its_equity(cast):
    cast.go("10-06 10:00").order("buy", 10, "CALM")
    correct(cast.go("10-06 20:00"), close=52_0000)
    assert cast.otters.log.get().what == (
        "Corrected CALM's close to $52.00 on 2026-10-06. Equity went from $99,995.00 to $100,015.00."
    )


@pytest.mark.parametrize(
    ("asked", "refusal"),
    [
        ({}, "Give the right open, the right close, or both."),
        ({"symbol": "FUND", "opening": 20_0000}, "FUND has only a closing price."),
        ({"symbol": "NOPE", "close": 20_0000}, "Nothing in this competition trades under that symbol."),
        ({"day": 3, "close": 20_0000}, "Choose a trading day whose price has been played."),
    ],
)
def test_what_cannot_be_corrected(cast, asked, refusal):
    with pytest.raises(ValidationError, match=refusal):
        correct(cast.go("10-06 20:00"), **asked)


def test_the_open_can_be_corrected_while_the_market_is_still_open(cast):
    correct(cast.go("10-06 10:00"), opening=51_0000)
    assert quote_in(cast.competition, "CALM").price == 51_0000


def test_a_change_to_the_market_replaces_the_competitions_own_correction(cast):
    correct(cast.go("10-06 20:00"), close=52_0000)
    correct(cast, close=53_0000, everywhere=True)
    assert quote_in(cast.competition, "CALM").price == 53_0000


def test_a_change_to_the_market_can_give_a_price_to_a_day_that_had_none(cast):
    correct(cast.go("10-06 20:00"), "HALT", opening=21_0000, close=22_0000, everywhere=True)
    cast.start()
    assert quote_in(cast.go("10-06 20:00").competition, "HALT").price == 22_0000


def test_a_published_competition_keeps_its_price_through_two_changes(cast):
    published = publish_and_start_another(cast.go("10-06 20:00"))
    correct(cast.go("10-06 20:00"), close=52_0000, everywhere=True)
    correct(cast, close=53_0000, everywhere=True)
    assert quote_in(published, "CALM").price == 50_0000


def test_a_published_competition_gets_no_price_for_a_day_that_had_none(cast):
    published = publish_and_start_another(cast.go("10-06 20:00"))
    correct(cast.go("10-06 20:00"), "HALT", opening=21_0000, close=22_0000, everywhere=True)
    correct(cast, "HALT", close=23_0000, everywhere=True)
    assert quote_in(published, "HALT").price == 20_0000


def prices_seen_by(competition):
    """CALM's quote around each bell of October 6 and on the next morning, and its closes."""
    quotes = [competition.view(at(when)).find("CALM") for when in ("10-06 10:00", "10-06 20:00", "10-07 08:00")]
    return quotes, competition.view(at("10-07 08:00")).history(quotes[0].listing.id)


@pytest.mark.parametrize("missing", ["open", "close"])
@pytest.mark.parametrize("own", [False, True], ids=["as the market had it", "as its owner corrected it"])
def test_a_published_competition_gets_no_second_price_for_a_day_that_had_one(cast, missing, own):
    DailyPrice.objects.filter(security__symbol="CALM", day=october(6)).update(**{missing: None})
    cast.go("10-07 08:00")
    if own:
        correct(cast, **{"close" if missing == "open" else "opening": 49_0000})
    published = publish_and_start_another(cast)
    before = prices_seen_by(published)

    correct(cast.go("10-06 20:00"), opening=51_0000, close=52_0000, everywhere=True)
    correct(cast, opening=53_0000, close=54_0000, everywhere=True)
    assert prices_seen_by(published) == before
    assert quote_in(cast.competition, "CALM").price == 54_0000


def test_a_published_competition_keeps_its_last_price_on_the_days_after_one_that_had_none(cast):
    published = publish_and_start_another(cast.go("10-08 20:00"))
    correct(cast.go("10-06 20:00"), "HALT", close=22_0000, everywhere=True)
    assert quote_in(published, "HALT").price == 20_0000


def test_a_published_competition_keeps_the_close_that_its_index_starts_from(cast):
    published = publish_and_start_another(cast.go("10-06 20:00"))
    eve = DailyPrice.objects.filter(security__symbol="IDX", day__lt=published.starts_on).latest("day")
    eve.security.prices.create(day=date(2026, 9, 25), close=900_0000)
    eve.security.prices.filter(day=eve.day).delete()
    before = published.view().benchmark.bars

    post(
        cast.go("10-06 20:00"), corrections.price(cast.competition, cast.teacher, "IDX", eve.day, None, 950_0000, True)
    )
    assert published.view().benchmark.bars == before
