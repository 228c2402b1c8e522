"""Short histories for the price gate. Days are those of October 2026, and prices are dollars."""

from dataclasses import replace
from datetime import date
from fractions import Fraction

from smg.market import calendar
from smg.market.gate.replay import screen
from smg.market.gate.series import Series
from smg.rules.securities import Bar, Kind

DAYS = [session.day for session in calendar.sessions_between(date(2026, 9, 14), date(2026, 10, 30))]


def october(day):
    return date(2026, 10, day)


def ticks(dollars):
    return Fraction(str(dollars)) * 10_000


def series_of(steps, dividends=None, splits=None, volumes=None, file="", symbol="ODD"):
    """From each day on: the price, or the open and the close. Day 0 is all that comes before."""
    bars = []
    for day in DAYS:
        price = steps[max(since for since in steps if since == 0 or october(since) <= day)]
        if price:
            opening, close = price if isinstance(price, tuple) else (price, price)
            bars.append(Bar(day, round(ticks(opening)), round(ticks(close))))
    return Series(
        symbol,
        Kind.STOCK,
        bars,
        dict.fromkeys(DAYS, 1000) | {october(day): volume for day, volume in (volumes or {}).items()},
        {october(day): ticks(amount) for day, amount in (dividends or {}).items()},
        {october(day): Fraction(ratio) for day, ratio in (splits or {}).items()},
        file=file,
    )


def worth(screened):
    """What one share bought at the first close has become at each close, dividends included, in dollars."""
    shares = 1
    cash = 0
    values = []
    for bar in screened.bars:
        cash += shares * screened.dividends.get(bar.day, 0)
        shares *= screened.splits.get(bar.day, 1)
        values.append(float(cash + shares * bar.close) / 10_000)
    return values


def screened(*arguments, **options):
    return screen(series_of(*arguments, **options), {})


def benchmark(steps=None):
    index = series_of(steps or {0: 1000}, file="index.csv", symbol="INDEX")
    return replace(index, kind=Kind.INDEX, name="Benchmark index", bars=[bar._replace(open=None) for bar in index.bars])


def doubtful_downloads():
    return [benchmark(), series_of({0: 100}, dividends={6: 25}, file="ODD.csv")]
