"""Making more days for a practice market, when its competition's last day moves."""

import secrets
from datetime import date, timedelta

from smg.market import calendar
from smg.market.models import DailyPrice, Market
from smg.market.practice.generator import carry_on
from smg.market.store import add_days


def extend(market: Market, starts_on: date, through: date) -> None:
    """Add the days up to `through`. The prices carry on from the last ones. The caller is in a transaction."""
    days = [session.day for session in calendar.sessions_between(market.last_day + timedelta(days=1), through)]
    if not days:
        return

    securities = dict(market.securities.filter(scope=None).values_list("symbol", "pk"))
    last_prices = DailyPrice.objects.filter(security__in=securities.values(), day=market.last_day)
    closes = {symbol: close for symbol, close in last_prices.values_list("security__symbol", "close") if close}

    data = carry_on(secrets.randbits(128), starts_on, closes, days)
    add_days(market, data, {listing.id: securities[listing.symbol] for listing in data.listings})
    market.last_day = days[-1]
    market.save(update_fields=["last_day"])
