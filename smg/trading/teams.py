"""Putting students on teams (T1)."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone

from accounts import classes
from accounts.models import Classroom, Group, Participant, User
from accounts.rosters import Pupil
from smg.trading.catch_up import lock_competition
from smg.trading.errors import Conflict
from smg.trading.models import Competition, Membership, Team


def _new_team(competition: Competition, name: str, group: Group | None) -> Team:
    """The caller holds the competition's lock, so that the clock cannot leave the team behind."""
    teacher = group.classroom.teacher_id if group and competition.program_id else 0
    participant = (
        Participant.objects.filter(program=competition.program_id, teacher=teacher).first() if teacher else None
    )
    return competition.teams.create(
        **participant.place() if participant else {},
        name=name,
        group=group,
        classroom_id=group.classroom_id if group else None,
        ranked=group is not None,
        joined_at=competition.clock,
        done_through=competition.clock,
        cash=competition.starting_cash,
    )


@transaction.atomic
def enter_class(competition: Competition, classroom: Classroom) -> None:
    if competition.program and not competition.program.coordinators.contains(classroom.teacher):
        if not competition.program.participants.filter(teacher=classroom.teacher, approved=True).exists():
            raise Conflict("The program's coordinator has not approved this class's teacher yet.")
        if not competition.registration_is_open:
            raise Conflict("Registration for this competition is not open.")
    competition.classrooms.add(classroom)
    _match_groups(lock_competition(competition.pk), classroom)


@transaction.atomic
def follow_class(classroom: Classroom) -> None:
    """After a class's groups change, do the same to its teams in every competition that is still running."""
    Classroom.objects.filter(pk=classroom.pk).update(active_at=timezone.now())
    # An empty group stays if its team has entered an order, so that students can be put back on it.
    classroom.groups.filter(students=None).exclude(pk__in=classroom.groups.filter(teams__orders__isnull=False)).delete()
    # Here and below, two lookups joined by "or" in one query would read every team in a national competition.
    running = Competition.objects.filter(now__lt=F("ends_at")).values_list("pk", flat=True)
    for pk in sorted({*running.filter(classrooms=classroom), *running.filter(teams__classroom=classroom)}):
        _match_groups(lock_competition(pk), classroom)


def _match_groups(competition: Competition, classroom: Classroom) -> None:
    teams = competition.teams.filter(classroom=classroom)
    teams.filter(group=None, orders=None, log=None).delete()
    by_group = {team.group_id: team for team in teams.exclude(group=None)}
    whole_class = competition.classrooms.contains(classroom) and (
        not competition.program_id or competition.registration_is_open
    )
    for group in classroom.groups.all():
        if team := by_group.get(group.pk):
            if team.name != group.name and not team.renamed:
                teams.filter(pk=team.pk).update(name=group.name)
        elif whole_class:
            by_group[group.pk] = _new_team(competition, group.name, group)
    students = classroom.students.filter(group__in=by_group, is_active=True)
    wanted = {student: by_group[group].pk for student, group in students.values_list("pk", "group")}
    members = competition.memberships.values_list("user", "team")
    current = dict([*members.filter(user__classroom=classroom), *members.filter(team__classroom=classroom)])
    kept = {user for user, team in current.items() if wanted.get(user) == team}
    competition.memberships.filter(user__in=current.keys() - kept).delete()
    Membership.objects.bulk_create(
        Membership(competition=competition, team_id=team, user_id=user)
        for user, team in wanted.items()
        if user not in kept
    )


def add_team(
    competition: Competition, teacher: User, name: str, students: Sequence[Pupil], classroom: Classroom | str | None
) -> tuple[Team, list[classes.Card]]:
    """A team of new students. The class may be given by name, and is named after the competition if left out."""
    with transaction.atomic():
        competition = lock_competition(competition.pk)
        if not isinstance(classroom, Classroom):
            title = classroom or competition.name
            classroom = teacher.classrooms.filter(name=title).first() or teacher.classrooms.create(name=title)
        group = classroom.groups.create(name=name)
        team = _new_team(competition, name, group)
        members = classes.create_students(classroom, students, group)
        Membership.objects.bulk_create(Membership(competition=competition, team=team, user=user) for user in members)
        return team, classes.issue_cards(members)


@transaction.atomic
def own_portfolio(competition: Competition, teacher: User) -> Team:
    """The teacher's unranked portfolio, made on first use."""
    competition = lock_competition(competition.pk)
    if team := competition.teams.filter(memberships__user=teacher).first():
        return team
    team = _new_team(competition, "Teacher's portfolio", None)
    Membership.objects.create(competition=competition, team=team, user=teacher)
    return team


def mark_notices_seen(team: Team, user: User) -> None:
    latest = team.orders.aggregate(latest=Max("pk", default=0))["latest"]
    team.memberships.filter(user=user).update(
        seen_through=max(team.done_through, team.competition.clock), seen_order=latest
    )
