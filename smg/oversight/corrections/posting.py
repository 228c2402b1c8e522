"""Previewing and posting a correction. A large one leaves a backlog, which a job works off while play goes on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from smg.market.models import Security
from smg.market.view import memory
from smg.once import previews
from smg.oversight.corrections import Correction
from smg.oversight.corrections.index_changes import Shift, first_shift, index_returns
from smg.oversight.models import Backlog
from smg.reports import rankings
from smg.reports.account import accounts_of
from smg.rules.facts import Fact
from smg.rules.money import Cents
from smg.rules.orders import Cancellation
from smg.rules.schedule import midnight
from smg.trading import ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, LedgerEntry, Order, Team
from smg.trading.restatement import restate
from smg.wording import log as lines
from smg.wording.announcements import INDEX_CORRECTED

# A few seconds' work late in a term. Orders wait for that long.
TEAMS_AT_ONCE = 250
COMPETITIONS_AT_ONCE = 25


@dataclass
class Change:
    team: Team
    before: Cents
    after: Cents
    cut: list[Order] = field(default_factory=list)
    index: Shift | None = None

    @property
    def difference(self) -> Cents:
        return self.after - self.before


class Outcome(NamedTuple):
    """In the competition that was asked about."""

    changes: list[Change]  # the largest first
    remaining: int  # teams that it may also change, which were not worked out
    previewed: str = ""  # give this to `post`, to post only what was shown


def preview(competition: Competition, correction: Correction) -> Outcome:
    """Tries it on the best-ranked of the teams that it reaches, and rolls all of that back."""
    with transaction.atomic():
        competition = lock_to_intervene(competition)
        ids = _reached(competition, correction)
        tried = lock_teams(competition.teams.filter(pk__in=ids[:TEAMS_AT_ONCE]))
        basis = _basis(competition, correction, ids)
        changes = _carry_out(correction, {competition: tried})[competition]
        transaction.set_rollback(True)
    return Outcome(changes, len(ids) - len(tried), basis)


@transaction.atomic
def post(
    competition: Competition, by: User, correction: Correction, reason: str, previewed: str | None = None
) -> Outcome:
    """Raises PreviewChanged if `previewed` is given, and the teams would now change in another way."""
    sharing = competition.market.competitions.filter(published_at=None) if correction.everywhere else ()
    reached = {}
    for one in [lock_to_intervene(one) for one in sorted({competition, *sharing}, key=lambda one: one.pk)]:
        # Every team, unless it is one team's own: an order in flight could be filling at the wrong price.
        lock_teams(one.teams.filter(pk=correction.team) if correction.team else one.teams.all())
        reached[one] = _reached(one, correction)
        if one == competition and previewed is not None:
            previews.require_unchanged(previewed, _basis(one, correction, reached[one]))
        log(one, by, correction.fact, reason)

    if correction.of_the_index:
        return _post_for_the_index(competition, correction, reason, reached)
    changes = _post_for_teams(correction, str(by), reason, reached)
    return Outcome([], len(reached[competition])) if changes is None else Outcome(changes[competition], 0)


@transaction.atomic
def post_for_the_site(competitions: QuerySet[Competition], correction: Correction, reason: Fact) -> None:
    """A correction of one security that nobody previews. It passes over any that is published."""
    reached = {}
    for pk in competitions.order_by("pk").values_list("pk", flat=True):
        one = lock_competition(pk)
        if not one.published_at:
            lock_teams(one.teams.all())
            reached[one] = _reached(one, correction)
            log(one, None, correction.fact, reason)
    _post_for_teams(correction, "", reason, reached)


def _post_for_teams(
    correction: Correction, by: str, reason: str | Fact, reached: dict[Competition, list[int]]
) -> dict[Competition, list[Change]] | None:
    """None if it reaches so many that they are left as a backlog."""
    if len(reached) > COMPETITIONS_AT_ONCE or sum(map(len, reached.values())) > TEAMS_AT_ONCE:
        _apply(correction)
        for one, ids in reached.items():
            backlog = Backlog(competition=one, fact=correction.fact, since=correction.since, teams=ids)
            backlog.explain(by, reason)
            backlog.save()
        return None
    changes = _carry_out(correction, reached)
    for one in reached:
        _tell(one, by, correction.fact, reason, changes[one])
        _rank_again(one, correction.since)
    return changes


def _post_for_the_index(
    competition: Competition, correction: Correction, reason: str, reached: dict[Competition, list[int]]
) -> Outcome:
    """No books change, so every team is told at once, by an announcement."""
    (locked,) = (one for one in reached if one == competition)
    shown = reached[locked][:TEAMS_AT_ONCE]
    changes = _carry_out(correction, {locked: shown})[locked]
    for one in reached:
        if correction.since <= one.ends_on:
            one.announcements.create(fact=INDEX_CORRECTED(correction=correction.fact), typed=reason)
        if one == locked or len(reached) <= COMPETITIONS_AT_ONCE:
            _rank_again(one, correction.since)
        else:
            one.backlogs.create(fact=correction.fact, typed_reason=reason, since=correction.since, teams=[])
    return Outcome(changes, len(reached[locked]) - len(shown))


def _basis(competition: Competition, correction: Correction, reached: list[int]) -> str:
    """All that a preview's figures rest on. Other trading leaves them alone, and so does not hold a correction up."""
    shown = reached[:TEAMS_AT_ONCE]
    entries = LedgerEntry.every.filter(team__in=shown)
    if correction.security:
        entries = entries.filter(security=correction.security)
    return previews.basis(
        correction.fact,
        correction.everywhere,
        competition.now,
        competition.ranks_revision,
        list(Security.objects.filter(pk=correction.security or 0).values_list("revision", flat=True)),
        shown,
        len(reached) > TEAMS_AT_ONCE,
        entries.aggregate(latest=Max("pk"))["latest"],
    )


def _carry_out(correction: Correction, teams: dict[Competition, list[int]]) -> dict[Competition, list[Change]]:
    """Apply it, and work out what it does to these teams."""
    equities = {one: _equities(one, ids) for one, ids in teams.items()}
    if not correction.of_the_index:
        cuts = {one: _cut_fills(ids) for one, ids in teams.items()}
        _apply(correction)
        return {one: _restate(one, equities[one], cuts[one]) for one in teams}

    before = {one: index_returns(one, equities[one], correction.since) for one in teams}
    _apply(correction)
    changes: dict[Competition, list[Change]] = {one: [] for one in teams}
    for one in teams:
        after = index_returns(one, equities[one], correction.since)
        for team, equity in equities[one].items():
            if shift := first_shift(before[one][team], after[team]):
                changes[one].append(Change(team, equity, equity, index=shift))
    return changes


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
    ids = backlog.teams[:TEAMS_AT_ONCE]
    backlog.teams = backlog.teams[TEAMS_AT_ONCE:]
    ids = lock_teams(competition.teams.filter(pk__in=ids))
    changes = _restate(competition, _equities(competition, ids), _cut_fills(ids))
    _tell(competition, backlog.author, backlog.fact, backlog.site_reason or backlog.typed_reason, changes)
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
    if correction.of_the_index:
        return list(rankings.order_at_last_close(competition).teams)
    traded = LedgerEntry.every.filter(team__competition=competition, security=correction.security)
    return rankings.best_first(competition, traded.values_list("team", flat=True).distinct())


def _equities(competition: Competition, ids: Collection[int]) -> dict[Team, Cents]:
    accounts = accounts_of(competition, competition.teams.filter(pk__in=ids))
    return {account.team: account.valuation.equity for account in accounts}


def _cut_fills(ids: Collection[int]) -> dict[Order, int]:
    """These teams' fills that stand for less than was ordered, each with what is left of it."""
    ordered = Coalesce("quantity_after_split", "quantity")
    cut = Q(filled_quantity__lt=ordered) | Q(reason=Cancellation.CUT_TO_NOTHING)
    orders = Order.objects.filter(cut, team__in=ids, forced=False).select_related("security")
    return {order: order.filled_quantity or 0 for order in orders}


def _restate(competition: Competition, before: dict[Team, Cents], cut_before: dict[Order, int]) -> list[Change]:
    ids = [team.pk for team in before]
    restated = restate(competition, ids)
    changes = {team.pk: Change(team, before[team], equity) for team, equity in _equities(competition, ids).items()}
    for order, left in _cut_fills(ids).items():
        if cut_before.get(order) != left:
            changes[order.team_id].cut.append(order)
    changed = [change for change in changes.values() if change.team.pk in restated or change.difference or change.cut]
    return sorted(changed, key=lambda change: -abs(change.difference))


def _tell(competition: Competition, by: str, what: Fact, reason: str | Fact, changes: list[Change]) -> None:
    for change in changes:
        effects = []
        if change.difference:
            effects.append(lines.EQUITY_CHANGED(before=change.before, after=change.after))
        for order in change.cut:
            effects.append(
                lines.ORDER_CUT(
                    side=order.side, quantity=order.current_quantity, symbol=order.symbol, left=order.cut_to
                )
            )
        log(competition, by, lines.RESTATED(correction=what, effects=effects), reason, change.team)


def _rank_again(competition: Competition, since: date) -> None:
    ranks.rewrite_ranks(competition, midnight(since))
    Competition.objects.filter(pk=competition.pk).update(flagged_through=None)
