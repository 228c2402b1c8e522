"""Reading the records of Massive's client."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_noop

from smg.market import calendar
from smg.market.live.profiles import LEVERAGED_NAME, short_description
from smg.market.live.source import History, Profile, Tick
from smg.rules.money import TICKS_PER_DOLLAR, rounded
from smg.rules.schedule import day_of
from smg.rules.securities import Bar, Kind

# Warrants, rights, preferred shares and notes are left out. A closed-end fund trades as a stock does.
KINDS = {
    **dict.fromkeys(["CS", "OS", "ADRC", "NYRS", "GDR", "UNIT", "FUND"], Kind.STOCK),
    **dict.fromkeys(["ETF", "ETN", "ETS", "ETV"], Kind.ETF),
}
EXCHANGES = {"XNAS": "NASDAQ", "XNYS": "NYSE", "ARCX": "NYSE Arca", "XASE": "NYSE American", "BATS": "Cboe"}


def _exact(number: float) -> Fraction:
    return Fraction(str(number))


def price(dollars: float | None) -> int | None:
    """In ten-thousandths of a dollar, or None if there is no real price."""
    return max(rounded(_exact(dollars) * TICKS_PER_DOLLAR), 1) if dollars and dollars > 0 else None


def instant(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds // 1000, UTC)


def listed_as(row: Any) -> Profile | None:
    """The few facts that a list of tickers gives. None for anything but a stock or ETF that still trades."""
    if row.type not in KINDS or not row.active:
        return None
    exchange = "OTC" if row.market == "otc" else EXCHANGES.get(row.primary_exchange, gettext_noop("another exchange"))
    return Profile(row.ticker, (row.name or row.ticker)[:200], KINDS[row.type], exchange)


def profile(details: Any) -> Profile | None:
    """All the facts, from one ticker's details."""
    found = listed_as(details)
    if found is None:
        return None
    return found._replace(
        market_cap=round(details.market_cap) if details.market_cap else None,
        leveraged=found.kind is Kind.ETF and bool(LEVERAGED_NAME.search(found.name)),
        description=short_description(details.description),
    )


def tick(snapshot: Any, reached: datetime) -> Tick | None:
    """Of the regular session only. `reached` is how far Massive's data is sure to have got."""
    trade = _latest_trade(snapshot)
    if trade is None or snapshot.day is None:
        return None
    dollars, traded_at = trade
    session = calendar.session_on(day_of(traded_at))
    if session is None or traded_at < session.opens_at:
        return None
    if max(traded_at, reached) >= session.closes_at:
        # Trades after hours do not move the day's close.
        dollars = snapshot.day.close
        traded_at = min(traded_at, session.closes_at)

    latest = price(dollars)
    if latest is None:
        return None
    return Tick(
        latest,
        traded_at,
        open=price(snapshot.day.open),
        previous_close=price(snapshot.prev_day.close) if snapshot.prev_day else None,
        volume=round(snapshot.day.volume or 0),
    )


def _latest_trade(snapshot: Any) -> tuple[float, datetime] | None:
    """Some plans have no single trades. The latest minute is dated by its start, so it never seems newer than it is."""
    trade = snapshot.last_trade
    if trade and trade.sip_timestamp:
        return trade.price, instant(trade.sip_timestamp // 1_000_000)
    if snapshot.min and snapshot.min.timestamp:
        return snapshot.min.close, instant(snapshot.min.timestamp)
    return None


def add_bar(history: History, row: Any, reached: datetime) -> None:
    """A bar is stamped with its day alone, so the time of the reply says whether it is finished."""
    session = calendar.session_on(day_of(instant(row.timestamp)))
    opening = price(row.open)
    close = price(row.close)
    if session and (opening or close) and reached >= session.opens_at:
        history.bars[session.day] = Bar(session.day, opening, close)
        history.volumes[session.day] = round(row.volume or 0)
        history.as_of = max(min(reached, session.closes_at), history.as_of or session.opens_at)


def splits(rows: Iterable[Any]) -> dict[str, dict[date, Fraction]]:
    """By symbol. A row that comes twice counts once."""
    found: dict[str, dict[date, Fraction]] = defaultdict(dict)
    usable = (row for row in rows if row.execution_date and row.split_from and row.split_to)
    distinct = {(row.ticker, row.execution_date, _exact(row.split_to) / _exact(row.split_from)) for row in usable}
    for symbol, text, ratio in distinct:
        day = date.fromisoformat(text)
        if ratio != 1:
            found[symbol][day] = found[symbol].get(day, 1) * ratio
    return found


def dividends(rows: Iterable[Any]) -> dict[str, dict[date, Fraction]]:
    """By symbol. A regular and a special one on one day add up. One declared in another currency is left out."""
    found: dict[str, dict[date, Fraction]] = defaultdict(dict)
    usable = (row for row in rows if row.ex_dividend_date and row.cash_amount)
    in_dollars = (row for row in usable if (row.currency or "USD").upper() == "USD")
    distinct = {(row.ticker, row.ex_dividend_date, row.distribution_type, row.cash_amount) for row in in_dollars}
    for symbol, text, _, dollars in distinct:
        day = date.fromisoformat(text)
        found[symbol][day] = found[symbol].get(day, 0) + _exact(dollars) * TICKS_PER_DOLLAR
    return found
