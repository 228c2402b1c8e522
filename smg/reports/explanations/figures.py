"""The figures on a team's Summary that open into their arithmetic, by the name in their address."""

from collections.abc import Callable

from smg.reports.account import Account
from smg.reports.explanations import balances, margin, results
from smg.reports.explanations.tables import Explanation

FIGURES: dict[str, Callable[[Account], Explanation]] = {
    "equity": balances.explain_equity,
    "cash": balances.explain_cash,
    "longs": balances.explain_longs,
    "shorts": balances.explain_shorts,
    "unmarked": balances.explain_shorts_since_close,
    "buying-power": margin.explain_buying_power,
    "maintenance": margin.explain_maintenance,
    "return": results.explain_return,
    "index": results.explain_benchmark_return,
    "rank": results.explain_rank,
}
