"""Bringing a competition up to its clock. It can be killed, repeated, or run twice at once."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Min, QuerySet

from smg.rules import day
from smg.trading import books, ranks
from smg.trading.models import Competition, Team
from smg.trading.period import Period

logger = logging.getLogger(__name__)

# Together these bound the memory and the length of a transaction.
TEAMS_PER_CHUNK = 2000
LONGEST_STEP = timedelta(days=35)


def catch_up(competition_id: int) -> None:
    while (competition := Competition.objects.select_related("market").get(pk=competition_id)).advancing:
        play_step(competition, step_end(competition))


def play_step(competition: Competition, through: datetime) -> None:
    run_teams(competition, competition.teams.all(), through)
    finish_step(competition.pk, through)


def step_end(competition: Competition) -> datetime:
    furthest = competition.now + LONGEST_STEP
    return competition.target if furthest >= competition.ends_at else min(furthest, competition.target)


def behind(teams: QuerySet[Team], through: datetime) -> QuerySet[Team]:
    return teams.filter(done_through__lt=through, frozen=False)


def run_teams(competition: Competition, teams: QuerySet[Team], through: datetime) -> None:
    """Apply everything that is due for these teams up to an instant, a chunk to a transaction."""
    period = None
    last_id = 0
    while True:
        with transaction.atomic():
            waiting = behind(teams, through).filter(pk__gt=last_id).order_by("pk").select_for_update(no_key=True)
            if not (chunk := books.load_locked(waiting.values_list(*books.TEAM_COLUMNS)[:TEAMS_PER_CHUNK])):
                return
            books.load_orders(competition.schedule, chunk)
            earliest = min(stored.done_through for stored in chunk.values())
            if period is None or period.ids is not None or earliest < period.after:
                # With more chunks to come, the whole market is read once for all of them.
                period = Period(
                    competition, earliest, through, None if len(chunk) == TEAMS_PER_CHUNK else _securities(chunk)
                )
            if period.late_dividends:
                securities = {action.security for action in period.late_dividends}
                books.load_recent_changes(chunk, securities, min(action.ex_date for action in period.late_dividends))
            results = ((stored, _run_team(competition, stored, period)) for stored in chunk.values())
            books.save_books([(stored, result) for stored, result in results if result])
        last_id = max(chunk)


def _securities(chunk: dict[int, books.Stored]) -> set[int]:
    held = {security for stored in chunk.values() for security in stored.portfolio.positions}
    return held | {order.security for stored in chunk.values() for order in stored.orders}


def _run_team(competition: Competition, stored: books.Stored, period: Period) -> day.Books | None:
    due, reached = period.playable(stored)
    if reached == stored.done_through:
        return None
    try:
        result = day.run(stored.portfolio, stored.orders, due, competition.rules)
        books.check_storable(result)
    except Exception:
        logger.exception("Team %s is frozen: its day could not be run", stored.team)
        Team.objects.filter(pk=stored.team).update(frozen=True)
        return None
    stored.done_through = reached
    return result


@transaction.atomic
def finish_step(competition_id: int, through: datetime) -> None:
    """Write the ranks and move `now`, as far as every team has got."""
    competition = lock_competition(competition_id)
    # Teams are played in order, so the last ones show soonest that a large step is unfinished.
    if competition.teams.filter(done_through__lte=competition.now, frozen=False).order_by("-pk").values("pk").first():
        return
    through = behind(competition.teams.all(), through).aggregate(least=Min("done_through"))["least"] or through
    if through <= competition.now:
        return
    ranks.write_ranks(competition, through)
    competition.now = through
    competition.save(update_fields=["now"])


def lock_competition(competition_id: int) -> Competition:
    """Take this before any of its teams' locks, never after."""
    return Competition.objects.select_for_update(no_key=True).get(pk=competition_id)


def lock_teams(teams: QuerySet[Team]) -> list[int]:
    """Waits for any order that they are entering, and keeps new ones waiting."""
    return list(teams.order_by("pk").select_for_update(no_key=True).values_list("pk", flat=True))


@transaction.atomic
def thaw(team: Team) -> bool:
    """Try a frozen team's days again. Returns whether it has caught up."""
    competition = lock_competition(team.competition_id)
    teams = Team.objects.filter(pk=team.pk)
    teams.update(frozen=False)
    run_teams(competition, teams, competition.now)
    if teams.filter(frozen=True).exists():
        return False
    ranks.rewrite_ranks(competition, team.done_through)
    return True
