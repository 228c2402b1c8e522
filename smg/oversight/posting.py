"""Previewing and posting a correction. A large one leaves a backlog, which a job works off while play goes on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market import memory
from smg.oversight.corrections import Correction
from smg.oversight.models import Backlog
from smg.reports import rankings
from smg.reports.account import accounts_of
from smg.rules.money import Cents, money_text
from smg.rules.orders import Status
from smg.rules.schedule import midnight
from smg.trading import ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, LedgerEntry, Order, Team
from smg.trading.restatement import restate

# A few seconds' work late in a term. Orders wait for that long.
TEAMS_AT_ONCE, COMPETITIONS_AT_ONCE = 250, 25


@dataclass
class Change:
    team: Team
    before: Cents
    after: Cents
    cut: list[Order] = field(default_factory=list)

    @property
    def difference(self) -> Cents:
        return self.after - self.before


class Outcome(NamedTuple):
    """In the competition that was asked about."""

    changes: list[Change]  # the largest first
    remaining: int  # teams that it may also change, which were not worked out


def preview(competition: Competition, correction: Correction) -> Outcome:
    """Tries it on the best-ranked of the teams that it reaches, and rolls all of that back."""
    with transaction.atomic():
        competition = lock_to_intervene(competition)
        ids = _reached(competition, correction)
        before = _equities(competition, lock_teams(competition.teams.filter(pk__in=ids[:TEAMS_AT_ONCE])))
        _apply(correction)
        changes = _restate(competition, before)
        transaction.set_rollback(True)
    return Outcome(changes, len(ids) - len(before))


@transaction.atomic
def post(competition: Competition, by: User, correction: Correction, reason: str) -> Outcome:
    sharing = competition.market.competitions.filter(published_at=None) if correction.everywhere else ()
    reached = {}
    for one in [lock_to_intervene(one) for one in sorted({competition, *sharing}, key=lambda one: one.pk)]:
        # Every team, unless it is one team's own: an order in flight could be filling at the wrong price.
        lock_teams(one.teams.filter(pk=correction.team) if correction.team else one.teams.all())
        reached[one] = _reached(one, correction)
        log(one, by, correction.what, reason)
    if len(reached) > COMPETITIONS_AT_ONCE or sum(map(len, reached.values())) > TEAMS_AT_ONCE:
        _apply(correction)
        for one, ids in reached.items():
            one.backlogs.create(by=str(by), what=correction.what, reason=reason, since=correction.since, teams=ids)
        return Outcome([], len(reached[competition]))
    before = {one: _equities(one, ids) for one, ids in reached.items()}
    _apply(correction)
    changes = {one: _restate(one, before[one]) for one in reached}
    for one in reached:
        _tell(one, by, correction.what, reason, changes[one])
        _rank_again(one, correction.since)
    return Outcome(changes[competition], 0)


def unfinished() -> QuerySet[Competition]:
    """Those with teams still to restate, or closes still to rank again."""
    return Competition.objects.filter(Q(pk__in=Backlog.objects.values("competition")) | Q(rerank_from__isnull=False))


@transaction.atomic
def work_on(competition_id: int) -> None:
    """One slice: some teams, or once they are all done, the ranks of one close."""
    competition = lock_competition(competition_id)
    if (backlog := competition.backlogs.first()) is None:
        ranks.continue_reranking(competition)
        return
    ids, backlog.teams = backlog.teams[:TEAMS_AT_ONCE], backlog.teams[TEAMS_AT_ONCE:]
    changes = _restate(competition, _equities(competition, lock_teams(competition.teams.filter(pk__in=ids))))
    _tell(competition, backlog.by, backlog.what, backlog.reason, changes)
    if backlog.teams:
        backlog.save()
    else:
        _rank_again(competition, backlog.since)
        backlog.delete()


def _apply(correction: Correction) -> None:
    correction.apply()
    memory.changed([correction.security] if correction.security else [])


def _reached(competition: Competition, correction: Correction) -> list[int]:
    if correction.team:
        return [correction.team]
    traded = LedgerEntry.every.filter(team__competition=competition, security=correction.security)
    return rankings.best_first(competition, traded.values_list("team", flat=True).distinct())


def _equities(competition: Competition, ids: Collection[int]) -> dict[Team, Cents]:
    accounts = accounts_of(competition, competition.teams.filter(pk__in=ids))
    return {account.team: account.valuation.equity for account in accounts}


def _restate(competition: Competition, before: dict[Team, Cents]) -> list[Change]:
    ids = [team.pk for team in before]
    cut_already = set(Order.objects.filter(team__in=ids, cut_to__isnull=False).values_list("pk", "cut_to"))
    restated = restate(competition, ids)
    changes = {
        team.pk: Change(team, before[team], equity)
        for team, equity in _equities(competition, ids).items()
        if team.pk in restated or equity != before[team]
    }
    cut = Order.objects.filter(team__in=restated, status=Status.FILLED, cut_to__isnull=False)
    for order in cut.select_related("security"):
        if (order.pk, order.cut_to) not in cut_already:
            changes[order.team_id].cut.append(order)
    return sorted(changes.values(), key=lambda change: -abs(change.difference))


def _tell(competition: Competition, by: User | str, what: str, reason: str, changes: list[Change]) -> None:
    for change in changes:
        sentences = [what]
        if change.difference:
            sentences.append(f"Equity went from {money_text(change.before)} to {money_text(change.after)}")
        for order in change.cut:
            sentences.append(f"An order to {order.side} {order.quantity:,} {order.symbol} was cut to {order.cut_to:,}")
        log(competition, by, ". ".join(sentences) + ".", reason, change.team)


def _rank_again(competition: Competition, since: date) -> None:
    ranks.rewrite_ranks(competition, midnight(since))
    Competition.objects.filter(pk=competition.pk).update(flagged_through=None)
