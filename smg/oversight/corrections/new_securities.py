"""Letting one more security into a competition. No team has traded it, so nothing is restated."""

from datetime import date
from typing import IO

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market import symbols
from smg.market.models import DailyPrice, Security
from smg.market.replay import file_cells, files
from smg.market.tables import MarketTable
from smg.rules.prices import Quote
from smg.rules.schedule import day_of
from smg.rules.securities import Kind
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition
from smg.trading.orders import look_up
from smg.wording import log as lines


def add_security(
    competition: Competition, by: User, symbol: str, reason: str, name: str = "", prices: IO[bytes] | None = None
) -> None:
    """On the live market it is looked up, and let in even if leveraged or thin. Elsewhere it needs its own prices."""
    symbol = look_up(competition, symbol)  # which may ask the feed, so it comes before the transaction
    known = competition.view().find(symbol)

    with transaction.atomic():
        competition = lock_to_intervene(competition)
        if competition.market.live:
            security = _allow(competition, known)
        elif known or not file_cells.SYMBOL.fullmatch(symbol):
            raise ValidationError({"symbol": _("Give a symbol that is not in this market yet.")})
        else:
            security = _create(competition, symbol, name, prices)
        if competition.short_list:
            listed = sorted({*competition.short_list, security})
            Competition.objects.filter(pk=competition.pk).update(short_list=listed)
        log(competition, by, lines.ADDED_SECURITY(symbol=symbol), reason)


def _allow(competition: Competition, quote: Quote | None) -> int:
    if quote is None:
        raise ValidationError({"symbol": _("The feed has nothing under that symbol.")})
    security = quote.listing.id
    Competition.objects.filter(pk=competition.pk).update(allowed=sorted({*competition.allowed, security}))
    competition.blocked.remove(security)
    return security


def _create(competition: Competition, symbol: str, name: str, prices: IO[bytes] | None) -> int:
    if not name or not prices:
        raise ValidationError({"prices": _("Give its name, and a file with the columns date, open and close.")})

    security = competition.market.securities.create(symbol=symbol, name=name, kind=Kind.STOCK, scope=competition.pk)
    if symbols.shared_symbol(security, day_of(competition.clock), competition.pk):
        raise ValidationError({"symbol": _("Another security takes that symbol later. Choose a different one.")})
    DailyPrice.objects.bulk_create(_read_prices(security, prices))
    return security.pk


def _read_prices(security: Security, file: IO[bytes]) -> list[DailyPrice]:
    by_day: dict[date, DailyPrice] = {}
    for row in MarketTable("prices", file, ["date", "open", "close"], files.MAX_ACTIONS):
        day = file_cells.trading_day(row)
        if day in by_day:
            row.refuse(_("There is already a price for {day}. Keep one row for each day.").format(day=day))
        opening = file_cells.read_price(row, "open")
        close = file_cells.read_price(row, "close")
        by_day[day] = DailyPrice(security=security, day=day, open=opening, close=close)
    return list(by_day.values())
