"""Keeping the benchmark whole when the site changes source. The S&P 500 is about ten times its stand-in's price."""

from fractions import Fraction

from django.db import transaction

from smg.market.live import naming
from smg.market.live.source import History
from smg.market.models import DailyPrice, PriceCorrection, QuotedDay, Security
from smg.rules.money import rounded


def match(index: Security, history: History) -> bool:
    """Bring the stored closes to the scale of the source's own. Returns False if they have no day in common yet."""
    name = naming.benchmark_name()
    if index.name == name:
        return True
    sources_closes = {day: bar.close for day, bar in history.bars.items() if bar.close}
    common = index.prices.filter(day__in=sources_closes).exclude(close=None).order_by("day").last()
    if common is None or not common.close:
        return False
    _rescale(index.pk, name, Fraction(sources_closes[common.day], common.close))
    return True


@transaction.atomic
def _rescale(index: int, name: str, factor: Fraction) -> None:
    if not Security.objects.filter(pk=index).exclude(name=name).update(name=name):
        return  # another worker has just done it
    for prices in (DailyPrice.objects.filter(security=index), PriceCorrection.objects.filter(security=index)):
        for row in prices:
            if row.close:
                row.close = rounded(row.close * factor)
                row.save(update_fields=["close"])
    QuotedDay.objects.filter(security=index).delete()
