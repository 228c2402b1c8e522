"""The little that must be read afresh for every page and order. It is plain SQL because it runs so often."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from smg.common import bulk


class Latest(NamedTuple):
    id: int
    revision: int
    market_cap: int | None
    barred: str
    quote: int | None
    quoted_at: datetime | None


def of(market: int, scope: int, ids: Iterable[int], symbol: str | None = None) -> list[Latest]:
    """These securities, and any that has ever gone by the symbol or will."""
    named = bulk.query(
        "SELECT id FROM market_security WHERE market_id = %s AND symbol = %s "
        "UNION SELECT security_id FROM market_corporateaction WHERE new_symbol = %s",
        *(market, symbol, symbol),
    ) if symbol else []  # fmt: skip
    rows = bulk.query(
        "SELECT id, revision, market_cap, barred, quote, quoted_at "
        "FROM market_security LEFT JOIN market_tracking ON security_id = id "
        f"WHERE id IN ({bulk.listed([*ids, *(key for (key,) in named)])}) "
        "AND market_id = %s AND (scope IS NULL OR scope = %s) ORDER BY id",
        *(market, scope),
    )
    return [Latest._make([*row, at and at.replace(tzinfo=UTC)]) for *row, at in rows]


def index_of(market: int) -> list[tuple[int, int]]:
    """The benchmark's id and revision."""
    return bulk.query("SELECT id, revision FROM market_security WHERE market_id = %s AND kind = 'index'", market)
