"""What the people who run a competition can do to a team (T5). Each needs a reason, is logged, and can be undone."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.rules import refusals
from smg.rules.facts import Fact
from smg.rules.orders import Cancellation, Refusal
from smg.trading import outcomes, ranks
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LogEntry, Team
from smg.wording import log as lines


def lock_to_intervene(competition: Competition) -> Competition:
    """Lock the competition and return it afresh. Raises Conflict if it is published, or its clock is moving."""
    locked = lock_competition(competition.pk)
    if locked.published_at:
        raise Conflict(_("The results are published, so nothing in this competition can change."))
    if locked.advancing:
        raise Conflict(_("The clock is moving. Try again in a moment."))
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
    """Add a line to the log. `by` is None for the price feed, and a reason is a fact if nobody typed it.

    A line about a team is a notice to that team, unless it is `quiet`.
    """
    line = LogEntry(competition=competition, team=team, fact=what, quiet=quiet)
    line.explain(by, reason)
    line.save()


@transaction.atomic
def rename(team: Team, by: User, reason: str, name: str) -> None:
    """Give it a name that its teacher cannot change back. This works even after the results are published."""
    if not name:
        raise ValidationError({"name": _("Give the team's new name.")})
    Team.objects.filter(pk=team.pk).update(name=name, renamed=True)
    log(team.competition, by, lines.RENAMED(), reason, team)


@transaction.atomic
def warn(team: Team, by: User, reason: str) -> None:
    """The warning stays on the team's Summary."""
    log(_lock(team), by, lines.WARNED(), reason, team)


@transaction.atomic
def mark_audited(team: Team, by: User, reason: str) -> None:
    """Record that someone has checked the team's trading. The team is not told."""
    log(_lock(team), by, lines.AUDITED(), reason, team, quiet=True)


@transaction.atomic
def disqualify(team: Team, by: User, reason: str) -> None:
    """Stop its trading, cancel its pending orders, and drop it from the rankings. Its books stay."""
    competition = _lock(team)
    changed = competition.teams.filter(pk=team.pk, disqualified=False).update(disqualified=True)
    if not changed:
        raise Conflict(_("{team} is disqualified already.").format(team=team))

    why = Refusal(Cancellation.DISQUALIFIED, refusals.TEAM_DISQUALIFIED())
    outcomes.cancel_pending(competition.schedule, team.orders.filter(forced=False), why, competition.clock)
    ranks.rank_last_close_again(competition)
    log(competition, by, lines.DISQUALIFIED(), reason, team)


@transaction.atomic
def reinstate(team: Team, by: User, reason: str) -> None:
    """Undo a disqualification. The team returns to every ranking that it missed."""
    competition = _lock(team)
    changed = competition.teams.filter(pk=team.pk, disqualified=True).update(disqualified=False)
    if not changed:
        raise Conflict(_("{team} is not disqualified.").format(team=team))

    ranks.rank_missed_closes(competition, [team])
    log(competition, by, lines.REINSTATED(), reason, team)


def _lock(team: Team) -> Competition:
    competition = lock_to_intervene(team.competition)
    lock_teams(competition.teams.filter(pk=team.pk))
    return competition


_WITH_ONLY_A_REASON = {"warn": warn, "disqualify": disqualify, "reinstate": reinstate, "audited": mark_audited}
TEAM_ACTIONS = ("rename", *_WITH_ONLY_A_REASON)


def act_on_team(team: Team, by: User, action: str, reason: str, name: str = "") -> None:
    """Do one of TEAM_ACTIONS, which are the API's names for the functions above."""
    if action == "rename":
        rename(team, by, reason, name)
    else:
        _WITH_ONLY_A_REASON[action](team, by, reason)
