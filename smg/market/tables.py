"""What is particular to a market's files, among all the tables that people upload."""

from collections.abc import Collection
from functools import cached_property

from django.utils.translation import gettext as _

from smg.common.tables.reading import Row, Table
from smg.rules.schedule import EASTERN


class MarketTable(Table):
    """A file of securities, prices or corporate actions."""

    date_columns: Collection[str] = ("date", "maturity")
    number_columns: Collection[str] = ("open", "close", "value", "coupon", "market_cap")
    count_columns = ("volume",)
    zone = EASTERN

    def advice_on_size(self) -> str:
        return _("Use fewer securities or dates.")

    def is_data_called_total(self, row: Row) -> bool:
        """TOTAL can be a symbol, and then a row of its that lacks a date is a fault."""
        return row["symbol"].upper() in self._dated_symbols

    @cached_property
    def _dated_symbols(self) -> set[str]:
        if not {"date", "symbol"} <= self.header.columns.keys():
            return set()
        date_at = self.header.columns["date"]
        symbol_at = self.header.columns["symbol"]
        whole_rows = (record.cells for record in self.body() if len(record.cells) > max(date_at, symbol_at))
        return {cells[symbol_at].upper() for cells in whole_rows if cells[date_at] and cells[symbol_at]}
