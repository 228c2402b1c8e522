"""What the people who run a competition can do to a team (T5). Each needs a reason, is logged, and can be undone."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from smg.market.view import clean_symbol
from smg.rules.orders import Side
from smg.rules.securities import EXCHANGE_TRADED
from smg.trading import ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LogEntry, Order, Position, Team

AUDITED = "Audited this team"
TEAM_ACTIONS = ("rename", "warn", "disqualify", "reinstate", "audited")


def lock_to_intervene(competition: Competition) -> Competition:
    locked = lock_competition(competition.pk)
    if locked.published_at:
        raise Conflict("The results are published, so nothing in this competition can change.")
    if locked.advancing:
        raise Conflict("The clock is moving. Try again in a moment.")
    return locked


def log(competition: Competition, by: User | str, what: str, reason: str, team: Team | None = None) -> None:
    LogEntry.objects.create(competition=competition, team=team, by=str(by), what=what[:400], reason=reason[:500])


@transaction.atomic
def act_on_team(team: Team, by: User, action: str, reason: str, name: str = "") -> None:
    teams = Team.objects.filter(pk=team.pk)
    if action == "rename":
        if not name:
            raise ValidationError({"name": "Give the team's new name."})
        teams.update(name=name, renamed=True)
        log(team.competition, by, "Renamed this team", reason, team)
        return
    competition = lock_to_intervene(team.competition)
    if action in ("disqualify", "reinstate"):
        out = action == "disqualify"
        if not teams.filter(disqualified=not out).update(disqualified=out):
            raise Conflict(f"{team} is {'disqualified already' if out else 'not disqualified'}.")
        # A team leaves the latest ranking and those to come. It returns to all that it missed.
        closed = competition.schedule.closed_by(competition.now)
        unranked = set(team.statements.exclude(day__in=team.ranks.values("day")).values_list("day", flat=True))
        missed = [session for session in closed if session.day in unranked]
        if since := closed[-1:] if out else missed:
            ranks.rewrite_ranks(competition, since[0].closes_at - timedelta(seconds=1))
    words = {"warn": "Warned this team", "disqualify": "Disqualified this team", "reinstate": "Reinstated this team"}
    log(competition, by, words.get(action, AUDITED), reason, team)


@transaction.atomic
def force_sale(competition: Competition, by: User, symbol: str, reason: str) -> int:
    """Block a security, and close every team's position in it at the next bell. Returns how many teams hold it."""
    competition = lock_to_intervene(competition)
    lock_teams(competition.teams.all())
    now, schedule = competition.clock, competition.schedule
    if (quote := competition.view().find(clean_symbol(symbol))) is None:
        raise ValidationError({"symbol": "Nothing in this competition trades under that symbol."})
    listing = quote.listing
    if (due_at := schedule.next_bell(now) if listing.kind in EXCHANGE_TRADED else schedule.next_close(now)) is None:
        raise Conflict("The competition is over. Void the trades instead.")
    competition.blocked.add(listing.id)
    waiting = Order.objects.filter(team__competition=competition, security=listing.id, status="pending")
    waiting.filter(side__in=(Side.BUY, Side.SHORT)).update(
        status="cancelled", settled_at=now, message=f"{listing.symbol} is now blocked."
    )
    held = Position.objects.filter(team__competition=competition, security=listing.id).select_related("team")
    positions = list(held.exclude(team__in=waiting.filter(forced=True).values("team")))
    for position in positions:
        position.team.orders.create(
            side=Side.SELL if position.quantity > 0 else Side.COVER,
            symbol=listing.symbol,
            security_id=listing.id,
            quantity=abs(position.quantity),
            entered_at=now,
            due_at=due_at,
            forced=True,
        )
        log(competition, by, f"Ordered the position in {listing.symbol} closed", reason, position.team)
    log(competition, by, f"Blocked {listing.symbol}, and forced its sale", reason)
    return len(positions)
