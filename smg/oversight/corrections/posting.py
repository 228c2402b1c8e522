"""Previewing and posting a correction. A large one leaves a backlog, which a job works off while play goes on."""

from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from accounts.models import User
from smg.market.models import Security
from smg.once import previews
from smg.oversight.corrections import effects
from smg.oversight.corrections.correction import Correction
from smg.oversight.corrections.effects import Change, Reached
from smg.oversight.corrections.reach import unpublished_on
from smg.oversight.models import Backlog
from smg.reports import rankings
from smg.rules.facts import Fact
from smg.rules.schedule import midnight
from smg.trading import ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, LedgerEntry, Order
from smg.wording import log as lines
from smg.wording.announcements import INDEX_CORRECTED

# A few seconds' work late in a term. Orders wait for that long.
TEAMS_AT_ONCE = 250
COMPETITIONS_AT_ONCE = 25


class Outcome(NamedTuple):
    """What a correction does in the competition that was asked about."""

    changes: list[Change]  # the largest first
    remaining: int  # teams that it may also change, which were not worked out
    previewed: str = ""  # give this to `post`, to post only what was shown


def preview(competition: Competition, correction: Correction) -> Outcome:
    """Try it on the best-ranked of the teams that it reaches, and roll all of that back."""
    with transaction.atomic():
        competition = lock_to_intervene(competition)
        ids = _teams_reached(competition, correction)
        tried = lock_teams(competition.teams.filter(pk__in=ids[:TEAMS_AT_ONCE]))
        basis = _basis(competition, correction, ids)
        changes = effects.carry_out(correction, {competition: tried})
        transaction.set_rollback(True)
    return Outcome(changes[competition], remaining=len(ids) - len(tried), previewed=basis)


@transaction.atomic
def post(
    competition: Competition, by: User, correction: Correction, reason: str | Fact, previewed: str | None = None
) -> Outcome:
    """Store and log it, and restate the teams that it reaches.

    Raises PreviewChanged if `previewed` is given, and the teams would now change in another way.
    """
    locked = _lock_competitions(competition, correction)
    competition = locked[competition.pk]

    reached = {}
    for each in locked.values():
        reached[each] = _lock_and_find_teams(each, correction)
        if each == competition and previewed is not None:
            previews.require_unchanged(previewed, _basis(competition, correction, reached[competition]))
        log(each, by, correction.fact, reason)

    if correction.of_the_index:
        assert isinstance(reason, str)  # only a person corrects the index
        return _post_for_the_index(competition, correction, reason, reached)
    if _is_large(reached):
        _leave_backlogs(correction, by, reason, reached)
        return Outcome([], remaining=len(reached[competition]))
    changes = _restate_at_once(correction, by, reason, reached)
    return Outcome(changes[competition], remaining=0)


@transaction.atomic
def post_for_the_site(competitions: QuerySet[Competition], correction: Correction, reason: Fact) -> None:
    """Post what the price feed calls for, which nobody previews. It passes over any competition that is published."""
    reached = {}
    for pk in competitions.order_by("pk").values_list("pk", flat=True):
        competition = lock_competition(pk)
        if not competition.published_at:
            reached[competition] = _lock_and_find_teams(competition, correction)
            log(competition, None, correction.fact, reason)

    if _is_large(reached):
        _leave_backlogs(correction, None, reason, reached)
    else:
        _restate_at_once(correction, None, reason, reached)


def unfinished() -> QuerySet[Competition]:
    """Those with teams still to restate, or closes still to rank again."""
    has_a_backlog = Q(pk__in=Backlog.objects.values("competition"))
    return Competition.objects.filter(has_a_backlog | Q(rerank_from__isnull=False))


@transaction.atomic
def work_on(competition_id: int) -> None:
    """Do one slice of what is unfinished: some teams, or once they are all done, the ranks of one close."""
    competition = lock_competition(competition_id)
    backlog = competition.backlogs.first()
    if backlog is None:
        ranks.continue_reranking(competition)
        return

    ids = lock_teams(competition.teams.filter(pk__in=backlog.teams[:TEAMS_AT_ONCE]))
    changes = effects.Snapshot(competition, ids).restate()
    _notify_teams(competition, backlog.author, backlog.fact, backlog.site_reason or backlog.typed_reason, changes)

    backlog.teams = backlog.teams[TEAMS_AT_ONCE:]
    if backlog.teams:
        backlog.save()
    else:
        _rank_again(competition, backlog.since)
        backlog.delete()


def _lock_competitions(competition: Competition, correction: Correction) -> dict[int, Competition]:
    """By id, and always in that order, so that two corrections cannot each wait for the other."""
    competitions = {competition}
    if correction.everywhere:
        competitions.update(unpublished_on(competition.market))
    return {each.pk: lock_to_intervene(each) for each in sorted(competitions, key=lambda each: each.pk)}


def _lock_and_find_teams(competition: Competition, correction: Correction) -> list[int]:
    """Every team is locked, unless it is one team's own: an order in flight could be filling at the wrong price."""
    teams = competition.teams.all()
    lock_teams(teams.filter(pk=correction.team) if correction.team else teams)
    return _teams_reached(competition, correction)


def _teams_reached(competition: Competition, correction: Correction) -> list[int]:
    """The best-ranked first."""
    if correction.team:
        return [correction.team]
    if correction.of_the_index:
        return list(rankings.order_at_last_close(competition).teams)
    traded = LedgerEntry.every.filter(team__competition=competition, security=correction.security)
    waiting = Order.objects.in_competition(competition).pending().standing().filter(security=correction.security)
    teams = {*traded.values_list("team", flat=True).distinct(), *waiting.values_list("team", flat=True)}
    return rankings.best_first(competition, teams)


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


def _is_large(reached: Reached) -> bool:
    teams = sum(len(ids) for ids in reached.values())
    return len(reached) > COMPETITIONS_AT_ONCE or teams > TEAMS_AT_ONCE


def _restate_at_once(
    correction: Correction, by: User | None, reason: str | Fact, reached: Reached
) -> dict[Competition, list[Change]]:
    changes = effects.carry_out(correction, reached)
    for competition in reached:
        _notify_teams(competition, by, correction.fact, reason, changes[competition])
        _rank_again(competition, correction.since)
    return changes


def _leave_backlogs(correction: Correction, by: User | None, reason: str | Fact, reached: Reached) -> None:
    effects.apply(correction)
    for competition, ids in reached.items():
        _add_backlog(competition, correction, by, reason, ids)


def _add_backlog(
    competition: Competition, correction: Correction, by: User | None, reason: str | Fact, teams: list[int]
) -> None:
    backlog = Backlog(competition=competition, fact=correction.fact, since=correction.since, teams=teams)
    backlog.explain(by, reason)
    backlog.save()


def _post_for_the_index(competition: Competition, correction: Correction, reason: str, reached: Reached) -> Outcome:
    """No books change, so every team is told at once, by an announcement."""
    shown = reached[competition][:TEAMS_AT_ONCE]
    changes = effects.carry_out(correction, {competition: shown})

    for each in reached:
        if correction.since <= each.ends_on:
            each.announcements.create(fact=INDEX_CORRECTED(correction=correction.fact), typed=reason)
        if each == competition or len(reached) <= COMPETITIONS_AT_ONCE:
            _rank_again(each, correction.since)
        else:
            _add_backlog(each, correction, None, reason, teams=[])  # which leaves only its ranks to the job
    return Outcome(changes[competition], remaining=len(reached[competition]) - len(shown))


def _notify_teams(
    competition: Competition, by: User | str | None, correction: Fact, reason: str | Fact, changes: list[Change]
) -> None:
    for change in changes:
        log(competition, by, lines.RESTATED(correction=correction, effects=change.effects()), reason, change.team)


def _rank_again(competition: Competition, since: date) -> None:
    """The review queue is worked out afresh too."""
    ranks.rewrite_ranks(competition, midnight(since))
    Competition.objects.filter(pk=competition.pk).update(flagged_through=None)
