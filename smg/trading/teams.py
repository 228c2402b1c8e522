"""Putting students on teams (T1)."""

from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import classes
from accounts.models import Classroom, User
from accounts.rosters import ListedStudent
from smg.trading import access, enrollments, ranks
from smg.trading.catch_up import lock_competition
from smg.trading.errors import Conflict
from smg.trading.interventions import log
from smg.trading.lineups import Lineup, log_change, new_team
from smg.trading.models import Competition, Enrollment, Membership, Team
from smg.wording import log as lines


@transaction.atomic
def enter_class(competition: Competition, classroom: Classroom, by: User | None = None) -> None:
    """Give each of the class's groups a team.

    Teams that were taken out with the class come back with their portfolios, even after registration.
    """
    classes.lock(classroom)
    competition = lock_competition(competition.pk)
    if competition.has_ended:
        raise Conflict(_("This competition has ended, so no class can join it."))
    by = by or classroom.teacher
    is_new = not competition.classrooms.contains(classroom)
    is_returning = is_new and competition.teams.filter(classroom=classroom).exists()
    _check_may_enter(competition, classroom, by, is_new=is_new, is_returning=is_returning)

    if is_returning:
        log(competition, by, lines.BROUGHT_CLASS_BACK(teacher=classroom.teacher_id))
    competition.classrooms.add(classroom)
    returning = list(competition.teams.filter(classroom=classroom, withdrawn=True).exclude(group=None))
    Team.objects.filter(pk__in=[team.pk for team in returning]).update(withdrawn=False, ranked=True)
    ranks.rank_missed_closes(competition, returning)
    # A class that comes back may have changed meanwhile. Its page then says who was left out.
    placed = set() if is_returning else set(classroom.students.values_list("pk", flat=True))
    Lineup(competition, classroom, by, placed).update(is_returning=is_returning)


def _check_may_enter(
    competition: Competition, classroom: Classroom, by: User, *, is_new: bool, is_returning: bool
) -> None:
    program = competition.program
    if program and not program.coordinators.contains(classroom.teacher):
        if not program.participants.filter(teacher=classroom.teacher, approved=True).exists():
            raise Conflict(_("The program's coordinator has not approved this class's teacher yet."))
        if not competition.registration_is_open and not is_returning:
            raise Conflict(_("Registration for this competition is not open."))
    if competition.rosters_locked and is_new and not (is_returning and access.runs(by, competition)):
        raise Conflict(_("The coordinator has locked this competition's teams, so no class can join it."))


@transaction.atomic
def follow_class(*classrooms: Classroom, by: User | None = None, placed: Collection[int] = ()) -> None:
    """After classes' groups change, do the same to their teams in every competition that is still running.

    `placed` are the students whom a teacher has just put on teams. If a program forbids that, it raises Conflict.
    """
    playing = []
    for classroom in classrooms:
        Classroom.objects.filter(pk=classroom.pk).update(active_at=timezone.now())
        _drop_empty_groups(classroom)
        playing += [(competition, classroom) for competition in _running_competitions(classroom)]
    for pk, classroom in sorted(playing, key=lambda pair: pair[0]):
        competition = lock_competition(pk)
        if not competition.has_ended:
            Lineup(competition, classroom, by or classroom.teacher, placed).update()
    for classroom in classrooms:
        _follow_names(classroom, by or classroom.teacher)


def follow_class_in(competition: Competition, classroom: Classroom, by: User) -> None:
    """The same as `follow_class`, in one competition whose limits have just changed."""
    competition = lock_competition(competition.pk)
    if not competition.has_ended:
        Lineup(competition, classroom, by).update()


def _drop_empty_groups(classroom: Classroom) -> None:
    """One stays if its team has entered an order, so that students can be put back on it."""
    traded = classroom.groups.filter(teams__orders__isnull=False)
    classroom.groups.filter(students=None).exclude(pk__in=traded).delete()


def _running_competitions(classroom: Classroom) -> set[int]:
    # Two lookups joined by "or" in one query would read every team in a national competition.
    running = Competition.objects.unfinished().values_list("pk", flat=True)
    entered = running.filter(classrooms=classroom)
    with_a_team = running.filter(teams__classroom=classroom, teams__withdrawn=False)
    return {*entered, *with_a_team}


def _follow_names(classroom: Classroom, by: User) -> None:
    """In finished competitions too, so that a rude or revealing name can be taken off certificates and boards."""
    outdated = classroom.teams.filter(renamed=False, group__isnull=False).exclude(name=F("group__name"))
    for team in outdated.select_related("group", "competition"):
        Team.objects.filter(pk=team.pk).update(name=str(team.group))
        log_change(team.competition, by, lines.RENAMED(), team)


def rejoin_finished_teams(student: User) -> None:
    """A student who is restored after the end can open their team's results again. The record does not change."""
    finished = Competition.objects.finished().filter(enrollments__student=student).distinct()
    for competition in finished.exclude(memberships__user=student):
        last_team = enrollments.last_teams(competition, [student.pk]).get(student.pk, 0)
        team = competition.teams.filter(pk=last_team, group=student.group_id or 0, withdrawn=False).first()
        if team:
            Membership.objects.create(competition=competition, team=team, user=student)


@transaction.atomic
def add_team(
    competition: Competition,
    teacher: User,
    name: str,
    students: Sequence[ListedStudent],
    classroom: Classroom | str | None,
) -> tuple[Team, list[classes.Card]]:
    """A team of new students. The class may be given by name, and is named after the competition if left out."""
    competition = lock_competition(competition.pk)
    if competition.max_team_size and len(students) > competition.max_team_size:
        most = competition.max_team_size
        message = ngettext("A team here has at most {most} student.", "A team here has at most {most} students.", most)
        raise ValidationError({"students": message.format(most=most)})

    if not isinstance(classroom, Classroom):
        title = classroom or competition.name
        classroom = teacher.classrooms.filter(name=title).first() or teacher.classrooms.create(name=title)
    group = classroom.groups.create(name=name)
    team = new_team(competition, name, group)
    members = classes.create_students(classroom, students, group)
    Membership.objects.bulk_create(Membership(competition=competition, team=team, user=user) for user in members)
    if not competition.has_ended:
        Enrollment.objects.bulk_create(
            Enrollment(competition=competition, student=user, classroom=classroom, team=team, began_at=team.joined_at)
            for user in members
        )
    log_change(competition, teacher, lines.ADDED_TEAM(students=len(members)), team)
    return team, classes.issue_cards(members)


@transaction.atomic
def own_portfolio(competition: Competition, teacher: User) -> Team:
    """The teacher's unranked portfolio, made on first use."""
    competition = lock_competition(competition.pk)
    team = competition.teams.filter(memberships__user=teacher).first()
    if team:
        return team
    team = new_team(competition, _("Teacher's portfolio"), None)
    Membership.objects.create(competition=competition, team=team, user=teacher)
    return team
