"""The record of who was in which class and on which team, and when."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from accounts.models import Classroom
from smg.trading.models import Competition, Enrollment


def record(competition: Competition, classroom: Classroom, present: Mapping[int, int | None]) -> None:
    """From now on the class has these students, each on a team or on none. The caller holds the competition's lock."""
    # Two lookups joined by "or" in one query would read every enrollment of a national competition.
    current = competition.enrollments.filter(ended_at=None)
    found = {*current.filter(classroom=classroom), *current.filter(student__in=list(present))}
    unchanged = set()
    ended = []
    for enrollment in found:
        student = enrollment.student_id
        if enrollment.classroom_id == classroom.pk and student in present and present[student] == enrollment.team_id:
            unchanged.add(student)
        else:
            ended.append(enrollment.pk)
    now = competition.clock
    Enrollment.objects.filter(pk__in=ended).update(ended_at=now)
    Enrollment.objects.bulk_create(
        Enrollment(competition=competition, student_id=student, classroom=classroom, team_id=team, began_at=now)
        for student, team in present.items()
        if student not in unchanged
    )


def last_teams(competition: Competition, students: Iterable[int]) -> dict[int, int]:
    """The team that each was on most lately, for those who have been on one."""
    on_a_team = competition.enrollments.filter(student__in=list(students)).exclude(team=None)
    return dict(on_a_team.order_by("pk").values_list("student", "team"))


def of_class(competition: Competition, classroom: Classroom) -> list[list[Enrollment]]:
    """Each student whose last class in the competition was this one, with all their enrollments in order."""
    ever_in_it = classroom.enrollments.filter(competition=competition).values_list("student", flat=True)
    rows = competition.enrollments.filter(student__in=list(ever_in_it)).select_related("student", "team")
    by_student = defaultdict(list)
    for enrollment in rows.order_by("student__last", "student__first", "student", "pk"):
        by_student[enrollment.student_id].append(enrollment)
    return [history for history in by_student.values() if _last_class(history) == classroom.pk]


def _last_class(history: list[Enrollment]) -> int | None:
    """Of those that have not been erased."""
    return next((enrollment.classroom_id for enrollment in reversed(history) if enrollment.classroom_id), None)
