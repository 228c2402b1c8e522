import re
from collections import Counter
from datetime import date
from functools import cache
from itertools import pairwise
from statistics import correlation, fmean, pstdev

from smg.market.practice import generate
from smg.rules.prices import Tape
from smg.rules.schedule import Phase, Point
from smg.rules.securities import Kind
from smg.wording import words

START = date(2030, 1, 7)
END = date(2032, 12, 31)


@cache
def market():
    data = generate(7, START, END)
    return data, Tape(data.listings, data.bars, data.actions), {listing.symbol: listing.id for listing in data.listings}


def change(security, day, phase=Phase.CLOSED):
    _, tape, _ = market()
    recent = [bar for bar in tape.bars[security] if bar.day <= day][-2:]
    actions = [action for action, _ in tape.actions_on(day)]
    return float(
        Tape([tape.listings[security]], {security: recent}, actions).latest_change(security, Point(None, day, phase))
    )


@cache
def returns(symbol):
    data, _, ids = market()
    return [change(ids[symbol], bar.day) for bar in data.bars[ids[symbol]][1:]]


def test_the_seed_alone_decides_the_market():
    term = (START, date(2030, 2, 1))
    assert generate(1, *term) == generate(1, *term)
    assert generate(1, *term).bars != generate(2, *term).bars


def test_it_has_companies_in_sectors_with_history_before_the_first_day():
    data, _, _ = market()
    stocks = [listing for listing in data.listings if listing.kind is Kind.STOCK]
    assert len(stocks) >= 60
    assert len({stock.sector for stock in stocks}) >= 10
    assert all(stock.description and sum(bar.day < START for bar in data.bars[stock.id]) > 100 for stock in stocks)
    assert 2 <= sum(data.bars[stock.id][125].close < 30000 for stock in stocks) <= 8


def test_the_etf_follows_the_index_and_sectors_move_together():
    assert correlation(returns("PRIDX"), returns("ALLOF")) > 0.99
    assert (
        correlation(returns("GLOWW"), returns("DRIPD")) > correlation(returns("GLOWW"), returns("CRUNCH")) + 0.1 > 0.2
    )


def test_returns_have_fat_tails_and_stormy_spells_but_no_pattern_to_trade_on():
    daily = returns("PRIDX")
    mean = fmean(daily)
    spread = pstdev(daily)
    assert 0.10 < spread * 252**0.5 < 0.30
    assert fmean(((move - mean) / spread) ** 4 for move in daily) > 4.5  # 3 for a bell curve
    assert correlation(*zip(*pairwise(map(abs, daily)), strict=True)) > 0.08
    assert abs(correlation(*zip(*pairwise(daily), strict=True))) < 0.1


def test_dividends_splits_and_failures_happen():
    data, _, _ = market()
    counts = Counter(action.kind for action in data.actions)
    failures = [action for action in data.actions if action.kind == "cash_out" and action.amount == 0]
    assert counts["dividend"] > 400
    assert counts["split"] >= 3
    assert 1 <= len(failures) <= 9
    assert all(data.bars[action.security][-1].day < action.day for action in failures)


def test_headlines_tell_the_move_that_happened_and_not_the_next():
    data, _, _ = market()
    following = []
    for story in data.stories:
        if story.security is not None and (told := re.search(r" (up|down) ([\d.]+)%", words(story.fact))):
            bars = data.bars[story.security]
            sign = 1 if told[1] == "up" else -1
            if min(bar.close for bar in bars) > 50000:
                assert abs(change(story.security, story.day, story.phase) - sign * float(told[2]) / 100) < 0.004
            if later := next((bar for bar in bars if bar.day > story.day), None):
                following.append(sign * change(story.security, later.day) > 0)
    assert len(following) > 1000
    assert 0.46 < fmean(following) < 0.54
