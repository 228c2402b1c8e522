"""Flagging teams that share four fifths of their trades: the same security, side and day."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from django.db.models import QuerySet

from smg.oversight.models import Flag
from smg.trading.models import Competition, LedgerEntry
from smg.wording.flags import COPYING

FEWEST_TRADES = 4
ALIKE = Fraction(4, 5)
MOST_COMPARED = 300  # teams, for each trade


class Trade(NamedTuple):
    security: int | None
    side: str
    day: date


TradesByTeam = dict[int, set[Trade]]


def copying(competition: Competition, entries: QuerySet[LedgerEntry]) -> Iterator[Flag]:
    """A flag for each team whose trades are nearly the same as another's."""
    trades: TradesByTeam = defaultdict(set)
    chosen_by_the_team = entries.filter(order__forced=False)
    for team, security, side, day in chosen_by_the_team.values_list("team", "security", "kind", "day"):
        trades[team].add(Trade(security, side, day))

    for team, twin in _twins(trades).items():
        evidence = COPYING(same=len(trades[team] & trades[twin]), trades=len(trades[team]), other=twin)
        yield Flag(team_id=team, kind=Flag.Kind.COPYING, key=str(twin), fact=evidence)


def _twins(trades: TradesByTeam) -> dict[int, int]:
    """For each team that is like another, the first such team that was found.

    Two teams that alike must share one of their rarest few trades, so only teams that do are compared.
    """
    popularity: Counter[Trade] = Counter()
    for own in trades.values():
        popularity.update(own)

    made_by: dict[Trade, list[int]] = defaultdict(list)
    twins: dict[int, int] = {}
    for team, own in sorted(trades.items()):
        if len(own) < FEWEST_TRADES:
            continue
        may_differ = len(own) - ceil(ALIKE * len(own))
        rarest_first = sorted(own, key=lambda trade: (popularity[trade], trade))
        for trade in rarest_first[: may_differ + 1]:
            twin = _first_alike(own, made_by[trade][-MOST_COMPARED:], trades)
            if twin is not None:
                twins.setdefault(team, twin)
                twins.setdefault(twin, team)
            made_by[trade].append(team)
    return twins


def _first_alike(own: set[Trade], others: Iterable[int], trades: TradesByTeam) -> int | None:
    for other in others:
        if len(own & trades[other]) >= ALIKE * len(own | trades[other]):
            return other
    return None
