"""What each user may see. Pages and API fetch everything from these, so anything else is a 404."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from smg.market.models import Market
from smg.trading.models import Competition, Membership, Order, Team


def markets_for(user: User) -> QuerySet[Market]:
    """The replay markets that they have made, newest first."""
    return Market.objects.filter(owner=user, source=Market.Source.REPLAY).order_by("-pk")


def competitions_for(user: User) -> QuerySet[Competition]:
    """Those that a student has played in, or that an adult runs or has a class in."""
    competitions = Competition.objects.select_related("market")
    if user.is_student:
        # One who has moved to another class can still open their journal.
        on_a_team = user.memberships.values("competition")
        return competitions.filter(pk__in=on_a_team.union(user.enrollments.values("competition"), all=True))
    classes = _taught(user)
    entered = Competition.classrooms.through.objects.filter(classroom__in=classes).values("competition")
    played = Team.objects.filter(classroom__in=classes).values("competition")
    return competitions.filter(
        Q(owner=user) | Q(program__in=user.programs.all()) | Q(pk__in=entered) | Q(pk__in=played)
    )


def _taught(user: User) -> list[int]:
    return list(user.taught().order_by().values_list("pk", flat=True))


def runs(user: User, competition: Competition) -> bool:
    """Whether they may change the competition.

    Its owner may, and so may its program's coordinators. Without a program, so may a co-teacher of all its classes.
    """
    if competition.owner_id == user.pk:
        return True
    if user.is_student:
        return False
    if competition.program_id:
        return user.programs.filter(pk=competition.program_id).exists()
    classes = Classroom.objects.filter(Q(competitions=competition) | Q(pk__in=competition.teams.values("classroom")))
    return classes.exists() and not classes.exclude(teacher=competition.owner_id, co_teachers=user).exists()


def classes_to_take_out(user: User, competition: Competition) -> QuerySet[Classroom]:
    """Any class, for whoever runs the competition. For anyone else, their own."""
    if not runs(user, competition):
        return user.classrooms.all()
    with_teams = competition.teams.values("classroom")
    return Classroom.objects.filter(Q(pk__in=competition.classrooms.values("pk")) | Q(pk__in=with_teams))


def teams_for(user: User) -> QuerySet[Team]:
    """A student's own teams. For an adult, also those that they teach, and all in a competition that they run."""
    teams = Team.objects.select_related("competition__market", "classroom")
    if user.is_student:
        return teams.filter(memberships__user=user)
    # With lists of ids the database can use its indexes. With subqueries it would read every team in the country.
    run = Competition.objects.filter(Q(owner=user) | Q(program__in=user.programs.all())).values_list("pk", flat=True)
    own = user.memberships.values_list("team", flat=True)
    return teams.filter(Q(competition__in=list(run)) | Q(classroom__in=_taught(user)) | Q(pk__in=list(own)))


def teaches(user: User, team: Team) -> bool:
    """Whether they may see its students' names and reasons."""
    return trades_for(user, team.pk) or user.taught().filter(pk=team.classroom_id or 0).exists()


def orders_for(user: User) -> QuerySet[Order]:
    return Order.objects.filter(team__in=teams_for(user))


def trades_for(user: User, team_id: int) -> bool:
    """Whether they are on the team."""
    return Membership.objects.filter(team=team_id, user=user.pk).exists()


def require_trader(user: User, team_id: int) -> None:
    if not trades_for(user, team_id):
        raise PermissionDenied(_("Only a team's own students can trade for it."))
