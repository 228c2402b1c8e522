"""Famous years that a teacher can fetch without choosing symbols.

The feed has nothing for companies that failed or were bought, so these are survivors only.
"""

from datetime import date
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

IN_EVERY_LIST = (
    "AAPL AMZN MSFT INTC IBM CSCO ORCL QCOM KO PEP MCD WMT HD NKE DIS JNJ PFE PG XOM CVX JPM BAC BA CAT F SPY QQQ"
)


class ReadyList(NamedTuple):
    name: Promise
    first_day: date
    last_day: date
    symbols: str  # as they would be typed


READY_LISTS = {
    "2000": ReadyList(
        name=_("2000: the dot-com bubble bursts"),
        first_day=date(2000, 1, 3),
        last_day=date(2000, 12, 29),
        symbols=f"{IN_EVERY_LIST} EBAY AMD NVDA",
    ),
    "2008": ReadyList(
        name=_("2008: the financial crisis"),
        first_day=date(2008, 6, 2),
        last_day=date(2009, 6, 30),
        symbols=f"{IN_EVERY_LIST} C AIG GS WFC NFLX GOOGL GLD XLF",
    ),
    "2020": ReadyList(
        name=_("2020: the pandemic"),
        first_day=date(2020, 1, 2),
        last_day=date(2020, 12, 31),
        symbols=f"{IN_EVERY_LIST} TSLA NFLX NVDA ZM MRNA DAL CCL USO GLD",
    ),
    "2022": ReadyList(
        name=_("2022: inflation returns"),
        first_day=date(2022, 1, 3),
        last_day=date(2022, 12, 30),
        symbols=f"{IN_EVERY_LIST} TSLA NFLX NVDA META GOOGL COIN OXY TLT XLE",
    ),
}
