"""Keeping the review queue up to date, and dismissing a flag from it."""

from django.db import transaction
from django.db.models import F, QuerySet

from accounts.models import User
from smg.common import bulk
from smg.oversight.flags.copying import copying
from smg.oversight.flags.large_orders import large_orders
from smg.oversight.flags.windfalls import windfalls
from smg.oversight.models import Flag
from smg.reports import rankings
from smg.trading.catch_up import lock_competition
from smg.trading.interventions import log
from smg.trading.models import Competition, LedgerEntry
from smg.wording import log as lines

MOST_REVIEWED = 5000  # of the best-ranked teams, which are those that could win
FINDERS = (windfalls, large_orders, copying)


def queue(competition: Competition) -> QuerySet[Flag]:
    """The flags that are not dismissed, best-ranked team first. Asking for them brings them up to the last close."""
    if competition.flagged_through != competition.now and not competition.published_at:
        _store(competition, _find(competition))

    rank = rankings.rank_column(competition, "team")
    flags = Flag.objects.filter(team__competition=competition, dismissed=False).annotate(rank=rank)
    return flags.select_related("team").order_by(F("rank").asc(nulls_last=True), "pk")


@transaction.atomic
def dismiss(flag: Flag, by: User, reason: str) -> None:
    """Take a flag off the queue for good. Doing so twice is logged once."""
    was_open = Flag.objects.filter(pk=flag.pk, dismissed=False).update(dismissed=True)
    if was_open:
        log(flag.team.competition, by, lines.DISMISSED_FLAG(kind=flag.kind, team=flag.team_id), reason)


def _find(competition: Competition) -> list[Flag]:
    entries = _entries_to_review(competition)
    found: list[Flag] = []
    for finder in FINDERS:
        found += finder(competition, entries)
    return found


def _entries_to_review(competition: Competition) -> QuerySet[LedgerEntry]:
    if rankings.ranked_count(competition) <= MOST_REVIEWED:
        return LedgerEntry.objects.filter(team__competition=competition, team__ranked=True)
    leaders = rankings.order_at_last_close(competition).teams[:MOST_REVIEWED]
    return LedgerEntry.objects.filter(team__in=leaders)


@transaction.atomic
def _store(competition: Competition, found: list[Flag]) -> None:
    """A flag that still holds keeps its row, so that a page from before the clock moved can dismiss it."""
    lock_competition(competition.pk)
    still_hold = {_identity(flag): flag for flag in found}
    Flag.objects.bulk_create(
        still_hold.values(),
        update_conflicts=True,
        unique_fields=["team", "kind", "key"],
        update_fields=["fact"],
    )

    undismissed = Flag.objects.filter(team__competition=competition, dismissed=False)
    gone = [(flag.pk,) for flag in undismissed if _identity(flag) not in still_hold]
    bulk.delete(Flag, ("id",), gone)
    Competition.objects.filter(pk=competition.pk).update(flagged_through=competition.now)


def _identity(flag: Flag) -> tuple[int, str, str]:
    return flag.team_id, flag.kind, flag.key
