"""What the people who run a competition can do to a team (T5). Each needs a reason, is logged, and can be undone."""

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from smg.rules import refusals
from smg.rules.facts import Fact
from smg.rules.orders import Cancellation, Refusal
from smg.trading import outcomes, ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LogEntry, Team
from smg.wording import log as lines

TEAM_ACTIONS = ("rename", "warn", "disqualify", "reinstate", "audited")


def lock_to_intervene(competition: Competition) -> Competition:
    locked = lock_competition(competition.pk)
    if locked.published_at:
        raise Conflict("The results are published, so nothing in this competition can change.")
    if locked.advancing:
        raise Conflict("The clock is moving. Try again in a moment.")
    return locked


def log(
    competition: Competition,
    by: User | str | None,
    what: Fact,
    reason: str | Fact = "",
    team: Team | None = None,
    *,
    quiet: bool = False,
) -> None:
    """Add a line to the log. `by` is None for the price feed, and a reason is a fact if nobody typed it."""
    line = LogEntry(competition=competition, team=team, fact=what, quiet=quiet)
    line.explain(by, reason)
    line.save()


@transaction.atomic
def act_on_team(team: Team, by: User, action: str, reason: str, name: str = "") -> None:
    if action == "rename":
        _rename(team, by, reason, name)
        return
    competition = lock_to_intervene(team.competition)
    lock_teams(competition.teams.filter(pk=team.pk))
    if action == "disqualify":
        _disqualify(competition, team)
        log(competition, by, lines.DISQUALIFIED(), reason, team)
    elif action == "reinstate":
        _reinstate(competition, team)
        log(competition, by, lines.REINSTATED(), reason, team)
    elif action == "warn":
        log(competition, by, lines.WARNED(), reason, team)
    else:
        log(competition, by, lines.AUDITED(), reason, team, quiet=True)


def _rename(team: Team, by: User, reason: str, name: str) -> None:
    if not name:
        raise ValidationError({"name": "Give the team's new name."})
    Team.objects.filter(pk=team.pk).update(name=name, renamed=True)
    log(team.competition, by, lines.RENAMED(), reason, team)


def _disqualify(competition: Competition, team: Team) -> None:
    if not competition.teams.filter(pk=team.pk, disqualified=False).update(disqualified=True):
        raise Conflict(f"{team} is disqualified already.")
    why = Refusal(Cancellation.DISQUALIFIED, refusals.TEAM_DISQUALIFIED())
    outcomes.cancel_pending(competition.schedule, team.orders.filter(forced=False), why, competition.clock)
    ranks.rank_last_close_again(competition)


def _reinstate(competition: Competition, team: Team) -> None:
    if not competition.teams.filter(pk=team.pk, disqualified=True).update(disqualified=False):
        raise Conflict(f"{team} is not disqualified.")
    ranks.rank_missed_closes(competition, [team])
