"""The little that must be read afresh for every page and order: revisions, and what a live quote changes.

These are plain SQL because that was measured to pay. Each takes 20 to 45 microseconds, where the ORM takes 220 to 500,
and every order runs at least two.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from smg.common import bulk


class Latest(NamedTuple):
    """One security, as it stands this moment."""

    id: int
    revision: int
    market_cap: int | None
    barred: str
    quote: int | None  # on the live market
    quoted_at: datetime | None


class IndexRevision(NamedTuple):
    id: int
    revision: int


def of_securities(market: int, scope: int, ids: Iterable[int]) -> list[Latest]:
    """Of those among `ids` that are in this market, and that this competition can see."""
    rows = bulk.query(
        "SELECT id, revision, market_cap, barred, quote, quoted_at "
        "FROM market_security LEFT JOIN market_tracking ON security_id = id "
        f"WHERE id IN ({bulk.listed(ids)}) AND market_id = %s AND (scope IS NULL OR scope = %s) ORDER BY id",
        market,
        scope,
    )
    return [_in_utc(Latest(*row)) for row in rows]


def _in_utc(latest: Latest) -> Latest:
    """SQLite gives an instant without its time zone."""
    if latest.quoted_at is None:
        return latest
    return latest._replace(quoted_at=latest.quoted_at.replace(tzinfo=UTC))


def ids_ever_named(market: int, symbol: str) -> list[int]:
    """The securities that have ever gone by the symbol, or will. Some may be another market's."""
    rows = bulk.query(
        "SELECT id FROM market_security WHERE market_id = %s AND symbol = %s "
        "UNION SELECT security_id FROM market_corporateaction WHERE new_symbol = %s",
        market,
        symbol,
        symbol,
    )
    return [security for (security,) in rows]


def of_the_index(market: int) -> IndexRevision:
    [row] = bulk.query("SELECT id, revision FROM market_security WHERE market_id = %s AND kind = 'index'", market)
    return IndexRevision(*row)
