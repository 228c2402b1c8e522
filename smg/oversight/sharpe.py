"""The Sharpe ratio: daily returns above the interest on cash, over their standard deviation, scaled to a year."""

from collections.abc import Hashable
from threading import Condition

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from smg.common import bulk
from smg.reports import rankings
from smg.trading.models import Competition

TRADING_DAYS = 252
FEWEST_DAYS = 10


def ratios(competition: Competition) -> dict[int, float]:
    """By team, for those that are ranked, have had enough closes and have never been worth nothing."""
    teams, found = _ratios(competition)
    return dict(zip(teams.tolist(), found.tolist(), strict=True))


def _key(competition: Competition) -> Hashable:
    return competition.pk, competition.ranks_revision, competition.rules.credit_rate


@cached(LRUCache(20), _key, condition=Condition())
def _ratios(competition: Competition) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """A close at a time, by Welford's method, since a nation's term has ten million equities."""
    teams = np.sort(np.array(rankings.lineup_at_last_close(competition).teams, np.int64))
    before = np.full(len(teams), float(competition.starting_cash))
    days, mean, squares = np.zeros((3, len(teams)))
    solvent = np.full(len(teams), True)
    for session in competition.schedule.closed_by(competition.now):
        sql = "SELECT team_id, equity FROM trading_rank WHERE competition_id = %s AND day = %s"
        rows = np.array(bulk.query(sql, competition.pk, str(session.day)), np.int64).reshape(-1, 2)
        ids, equity = rows[np.isin(rows[:, 0], teams)].T
        at = np.searchsorted(teams, ids)
        solvent[at] &= equity > 0
        earned = equity / before[at] - 1
        before[at] = np.maximum(equity, 1)
        days[at] += 1
        off = earned - mean[at]
        mean[at] += off / days[at]
        squares[at] += off * (earned - mean[at])
    kept = solvent & (days >= FEWEST_DAYS) & (squares > 0)
    excess = mean[kept] - float(competition.rules.credit_rate) / TRADING_DAYS
    return teams[kept], excess / np.sqrt(squares[kept] / (days[kept] - 1)) * np.sqrt(TRADING_DAYS)
