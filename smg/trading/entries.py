"""Taking a class out of a competition."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from smg.rules import refusals
from smg.rules.facts import Fact
from smg.rules.orders import Cancellation, Refusal
from smg.trading import enrollments, outcomes, ranks
from smg.trading.catch_up import lock_teams
from smg.trading.errors import Conflict
from smg.trading.interventions import lock_to_intervene, log
from smg.trading.models import Competition, Order, Team
from smg.wording import log as lines


def is_playing(competition: Competition, classroom: Classroom) -> bool:
    """Whether the class is entered, or has a team in the competition that was added by itself."""
    has_teams = classroom.teams.filter(competition=competition, withdrawn=False).exists()
    return has_teams or competition.classrooms.contains(classroom)


@transaction.atomic
def take_class_out(competition: Competition, classroom: Classroom, by: User, reason: str | Fact) -> None:
    """Its teams leave the rankings and keep their books, so entering the class again undoes this."""
    competition = lock_to_intervene(competition)
    if competition.has_ended:
        raise Conflict(_("This competition has ended, so its classes and results stay as they are."))
    if not is_playing(competition, classroom):
        raise Conflict(_("{classroom} is not in this competition.").format(classroom=classroom))
    ids = lock_teams(competition.teams.filter(classroom=classroom, withdrawn=False))
    teams = Team.objects.filter(pk__in=ids)

    competition.classrooms.remove(classroom)
    competition.memberships.filter(team__in=ids).delete()
    enrollments.record(competition, classroom, {})
    why = Refusal(Cancellation.TAKEN_OUT, refusals.CLASS_TAKEN_OUT())
    outcomes.cancel_pending(
        competition.schedule, Order.objects.filter(team__in=ids, forced=False), why, competition.clock
    )

    were_ranked = teams.exclude(first_fill_on=None).exists()
    teams.update(withdrawn=True, ranked=False)
    if were_ranked:
        ranks.rank_last_close_again(competition)
    log(competition, by, lines.TOOK_CLASS_OUT(teacher=classroom.teacher_id, teams=len(ids)), reason)
