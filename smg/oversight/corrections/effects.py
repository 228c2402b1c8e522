"""Carrying out a correction, and working out what it does to each team."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.db.models import Q
from django.db.models.functions import Coalesce

from smg.oversight.corrections.correction import Correction
from smg.oversight.corrections.index_changes import Shift, first_shift, index_returns
from smg.reports.account import accounts_of
from smg.rules.facts import Fact
from smg.rules.money import Cents
from smg.rules.orders import Cancellation, Status
from smg.trading import restatement
from smg.trading.models import Competition, Order, Team
from smg.wording import log as lines

# The ids of some teams, in each of some competitions.
Reached = dict[Competition, list[int]]


@dataclass
class Change:
    """What a correction does to one team."""

    team: Team
    before: Cents  # its equity
    after: Cents
    cut: list[Order] = field(default_factory=list)  # fills that can no longer stand whole
    unfounded: list[Order] = field(default_factory=list)  # fills that stand, though their stop or limit is now unmet
    index: Shift | None = None  # if it is the index that is corrected

    @property
    def difference(self) -> Cents:
        return self.after - self.before

    def effects(self) -> list[Fact]:
        """What the team is told."""
        facts = []
        if self.difference:
            facts.append(lines.EQUITY_CHANGED(before=self.before, after=self.after))
        for order in self.cut:
            ordered = order.current_quantity
            facts.append(lines.ORDER_CUT(side=order.side, quantity=ordered, symbol=order.symbol, left=order.cut_to))
        facts += [lines.FILL_STANDS(symbol=order.symbol) for order in self.unfounded]
        return facts


class Snapshot:
    """Some teams as they stand before they are restated. The caller holds their locks."""

    def __init__(self, competition: Competition, ids: Collection[int]) -> None:
        self.competition = competition
        self.ids = ids
        self.equities = _equities(competition, ids)
        self.cut_fills = _cut_fills(ids)
        self.unfounded = set(_unfounded_fills(ids))

    def restate(self) -> list[Change]:
        """Restate the teams. Returns a change for each that came out differently, the largest first."""
        restated = restatement.restate(self.competition, self.ids)

        changes = {}
        for team, equity in _equities(self.competition, self.ids).items():
            changes[team.pk] = Change(team, before=self.equities[team], after=equity)
        for order, left in _cut_fills(self.ids).items():
            if self.cut_fills.get(order) != left:
                changes[order.team_id].cut.append(order)
        for order in _unfounded_fills(self.ids):
            if order not in self.unfounded:
                changes[order.team_id].unfounded.append(order)

        changed = [change for team, change in changes.items() if team in restated or change.effects()]
        return sorted(changed, key=lambda change: -abs(change.difference))


def apply(correction: Correction) -> None:
    """Store the correction, and leave the teams as they are."""
    correction.apply()


def carry_out(correction: Correction, reached: Reached) -> dict[Competition, list[Change]]:
    """Store the correction, and restate these teams. The caller holds their locks."""
    if correction.of_the_index:
        return _carry_out_for_the_index(correction, reached)

    snapshots = [Snapshot(competition, ids) for competition, ids in reached.items()]
    apply(correction)
    return {snapshot.competition: snapshot.restate() for snapshot in snapshots}


def _carry_out_for_the_index(correction: Correction, reached: Reached) -> dict[Competition, list[Change]]:
    """No team's books change, only what it is measured against."""
    equities = {}
    before = {}
    for competition, ids in reached.items():
        equities[competition] = _equities(competition, ids)
        before[competition] = index_returns(competition, equities[competition], correction.since)

    apply(correction)

    changes: dict[Competition, list[Change]] = {}
    for competition, teams in equities.items():
        after = index_returns(competition, teams, correction.since)
        changes[competition] = []
        for team, equity in teams.items():
            shift = first_shift(before[competition][team], after[team])
            if shift:
                changes[competition].append(Change(team, before=equity, after=equity, index=shift))
    return changes


def _equities(competition: Competition, ids: Collection[int]) -> dict[Team, Cents]:
    accounts = accounts_of(competition, competition.teams.filter(pk__in=ids))
    return {account.team: account.valuation.equity for account in accounts}


def _cut_fills(ids: Collection[int]) -> dict[Order, int]:
    """These teams' fills that stand for less than was ordered, each with what is left of it."""
    ordered = Coalesce("quantity_after_split", "quantity")
    cut = Q(filled_quantity__lt=ordered) | Q(reason=Cancellation.CUT_TO_NOTHING)
    orders = Order.objects.filter(cut, team__in=ids, forced=False).select_related("security")
    return {order: order.filled_quantity or 0 for order in orders}


def _unfounded_fills(ids: Collection[int]) -> list[Order]:
    """These teams' fills that the prices, as they now are, would not have given."""
    on_a_condition = Order.objects.filter(team__in=ids, status=Status.FILLED).exclude(limit=None, stop=None, trail=None)
    return [order for order in on_a_condition.select_related("security").order_by("pk") if order.would_not_have_filled]
