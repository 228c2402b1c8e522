"""Who is ahead. `smg.trading.ranks` writes the ranks at each close, and this package reads them.

`selection` says which ranking is wanted, `order` remembers the order of its teams, and `standings` turns a slice of
that order into `Standing` rows. `unofficial` makes the same rows at current prices.
"""

from smg.reports.rankings.official import (
    LastRank,
    Place,
    best_first,
    official_ranks,
    order_at_last_close,
    own_places,
    rank_column,
    rank_of,
    ranked_count,
)
from smg.reports.rankings.selection import Among, Selection, close_on_or_before, last_close
from smg.reports.rankings.standing import Standing, TeamNames
from smg.reports.rankings.standings import Standings, standings_of
from smg.reports.rankings.unofficial import unofficial_standings

__all__ = [
    "Among",
    "LastRank",
    "Place",
    "Selection",
    "Standing",
    "Standings",
    "TeamNames",
    "best_first",
    "close_on_or_before",
    "last_close",
    "official_ranks",
    "order_at_last_close",
    "own_places",
    "rank_column",
    "rank_of",
    "ranked_count",
    "standings_of",
    "unofficial_standings",
]
