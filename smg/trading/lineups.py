"""Bringing a class's teams in one competition into line with its groups, as far as the program allows."""

from collections import Counter
from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Classroom, Group, Participant, User
from smg.rules.facts import Fact
from smg.trading import enrollments
from smg.trading.errors import Conflict
from smg.trading.interventions import log
from smg.trading.models import Competition, Membership, Order, Team
from smg.wording import log as lines


def new_team(competition: Competition, name: str, group: Group | None) -> Team:
    """A team with the starting cash. Without a group it is a teacher's own, and is not ranked.

    The caller holds the competition's lock, so that the clock cannot leave the team behind.
    """
    place = {}
    if group and competition.program_id:
        joined = Participant.objects.filter(program=competition.program_id, teacher=group.classroom.teacher_id)
        participant = joined.first()
        if participant:
            place = participant.place()
    return competition.teams.create(
        **place,
        name=name,
        group=group,
        classroom_id=group.classroom_id if group else None,
        ranked=group is not None,
        joined_at=competition.clock,
        done_through=competition.clock,
        cash=competition.starting_cash,
    )


def why_no_new_teams(competition: Competition, classroom: Classroom) -> str:
    """Why the class's new groups do not become teams in the competition, in words. Empty while they do."""
    if competition.rosters_locked:
        return _("The teams of {competition} are locked by its coordinator.").format(competition=competition)
    if competition.program_id and not competition.registration_is_open:
        traded = Order.objects.filter(team__in=classroom.teams.filter(competition=competition))
        if traded.exists():
            message = _("Registration for {competition} has closed, and this class has begun to trade.")
            return message.format(competition=competition)
    return ""


def log_change(competition: Competition, by: User | str, what: Fact, team: Team | None = None) -> None:
    """A program's coordinator can see how each team has changed. A class's own competition keeps no such log."""
    if competition.program_id:
        log(competition, by, what, lines.CLASS_CHANGED(), team, quiet=True)


class Lineup:
    """Who in one class plays on which of its teams in one competition. The caller holds the competition's lock.

    A student whom the program does not allow on a team is left out. For those whom a teacher has just `placed`, that
    raises Conflict instead.
    """

    def __init__(self, competition: Competition, classroom: Classroom, by: User, placed: Collection[int] = ()) -> None:
        self.competition = competition
        self.classroom = classroom
        self.by = by
        self.placed = placed
        self.teams = competition.teams.filter(classroom=classroom, withdrawn=False)
        self.is_entered = competition.classrooms.contains(classroom)
        self.no_new_teams = why_no_new_teams(competition, classroom)
        self.group_of = dict(classroom.students.filter(is_active=True).values_list("pk", "group"))
        self.sizes = Counter(self.group_of.values())

    def update(self, *, is_returning: bool = False) -> None:
        """A class that was taken out and `is_returning` gets its teams back whole, whatever the limit on size."""
        current = self._current_members()
        team_of_group = self._teams_by_group()
        wanted = {student: team_of_group.get(group) for student, group in self.group_of.items()}
        allowed = self._allowed(current, wanted, is_returning)
        self._move_members(current, allowed)
        present = {student: team for student, team in allowed.items() if team or self.is_entered}
        enrollments.record(self.competition, self.classroom, present)
        self._drop_teams_without_a_group()

    def _current_members(self) -> dict[int, int]:
        # Two lookups joined by "or" in one query would read every team in a national competition.
        members = self.competition.memberships.values_list("user", "team")
        return dict([*members.filter(user__classroom=self.classroom), *members.filter(team__classroom=self.classroom)])

    def _teams_by_group(self) -> dict[int | None, int]:
        found: dict[int | None, int] = dict(self.teams.exclude(group=None).values_list("group", "pk"))
        if self.is_entered and not self.no_new_teams:
            for group in self.classroom.groups.exclude(teams__in=self.teams):
                if not self._why_too_large(group.pk):
                    found[group.pk] = new_team(self.competition, group.name, group).pk
        return found

    def _allowed(
        self, current: dict[int, int], wanted: dict[int, int | None], is_returning: bool
    ) -> dict[int, int | None]:
        """Anyone may leave a team. Joining one is what a lock or a limit on size can stop."""
        moving = [student for student, team in wanted.items() if team != current.get(student) or team is None]
        last_team = enrollments.last_teams(self.competition, moving) if self.competition.program_id else {}
        if is_returning:
            moving = [student for student in moving if wanted[student] != last_team.get(student)]
        allowed = dict(wanted)
        for student in moving:
            group = self.group_of[student]
            reason = self._why_not(wanted[student], last_team.get(student), group) if group else ""
            if reason and student in self.placed:
                raise Conflict(reason)
            if reason:
                allowed[student] = None
        return allowed

    def _why_not(self, team: int | None, last_team: int | None, group: int) -> str:
        if team is None and not self.is_entered:
            return ""
        if team is None and self.no_new_teams:
            return " ".join([self.no_new_teams, _("A student on a new team would be out of it.")])
        if self.competition.rosters_locked and team != last_team:
            return " ".join([self.no_new_teams, _("Ask them before you put a student on another team.")])
        return self._why_too_large(group)

    def _why_too_large(self, group: int) -> str:
        most = self.competition.max_team_size
        if not most or self.sizes[group] <= most:
            return ""
        message = ngettext(
            "A team in {competition} has at most {most} student, and {team} would have {size}.",
            "A team in {competition} has at most {most} students, and {team} would have {size}.",
            most,
        )
        name = Group.objects.get(pk=group).name
        return message.format(competition=self.competition, most=most, team=name, size=self.sizes[group])

    def _move_members(self, current: dict[int, int], allowed: dict[int, int | None]) -> None:
        leaving = {student: team for student, team in current.items() if allowed.get(student) != team}
        joining = {student: team for student, team in allowed.items() if team and current.get(student) != team}
        self.competition.memberships.filter(user__in=leaving).delete()
        Membership.objects.bulk_create(
            Membership(competition=self.competition, team_id=team, user_id=student) for student, team in joining.items()
        )
        if self.competition.program_id:
            self._log_moves(Counter(joining.values()), Counter(leaving.values()))

    def _log_moves(self, joined: Counter[int], left: Counter[int]) -> None:
        for team in Team.objects.filter(pk__in=joined + left).order_by("pk"):
            what = lines.CHANGED_STUDENTS(joined=joined[team.pk], left=left[team.pk])
            log_change(self.competition, self.by, what, team)

    def _drop_teams_without_a_group(self) -> None:
        unused = self.teams.filter(group=None, orders=None)
        unused.filter(log=None).delete()
        unused.update(withdrawn=True, ranked=False)  # The log still speaks of these.
