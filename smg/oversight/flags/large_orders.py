"""Flagging an order that was so large a part of the day's volume that a real one would have moved the price."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Abs

from smg.market.models import DailyPrice
from smg.oversight.models import Flag
from smg.reports import rankings
from smg.trading.models import Competition, LedgerEntry
from smg.wording.flags import LARGE_ORDER

SHARE_OF_VOLUME = 20  # one part in


def large_orders(competition: Competition, entries: QuerySet[LedgerEntry]) -> Iterator[Flag]:
    """A flag for each fill, up to the last close, that was a large part of its day's volume."""
    last_close = rankings.last_close(competition) or date.min
    that_day = DailyPrice.objects.filter(security=OuterRef("security"), day=OuterRef("day"), volume__gt=0)
    fills = entries.filter(order__isnull=False, day__lte=last_close).annotate(
        size=Abs("quantity"),
        volume=Subquery(that_day.values("volume")),
        symbol=F("order__symbol"),
    )

    large = fills.filter(volume__lte=F("size") * SHARE_OF_VOLUME)
    for fill in large.values_list("team", "order", "kind", "size", "symbol", "day", "volume", named=True):
        evidence = LARGE_ORDER(
            side=fill.kind,
            quantity=fill.size,
            symbol=fill.symbol,
            day=fill.day,
            share=round(Decimal(fill.size) / fill.volume, 2),
            volume=fill.volume,
        )
        yield Flag(team_id=fill.team, kind=Flag.Kind.VOLUME, key=str(fill.order), fact=evidence)
