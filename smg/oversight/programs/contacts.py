"""The rows of a file of teachers' contacts."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Classroom, Participant, Program
from smg.reports.namesakes import told_apart
from smg.trading.models import Team


def of_teachers(program: Program, participants: QuerySet[Participant]) -> Iterator[list[object]]:
    """Each teacher, with the classes that they have entered in the program."""
    entered = Classroom.objects.filter(competitions__program=program, teacher__in=participants.values("teacher"))
    return _rows(participants, entered.distinct())


def of_teams(program: Program | None, teams: QuerySet[Team]) -> Iterator[list[object]]:
    """The teacher of each of these teams, with the classes that the teams are in."""
    classrooms = Classroom.objects.filter(pk__in=teams.order_by().values("classroom"))
    participants = Participant.objects.filter(program=program, teacher__in=classrooms.values("teacher"))
    participants = participants.select_related("teacher", "school", "region", "division")
    return _rows(participants.order_by("school__key", "pk"), classrooms)


def _rows(participants: QuerySet[Participant], classrooms: QuerySet[Classroom]) -> Iterator[list[object]]:
    class_names: dict[int, dict[int, str]] = defaultdict(dict)
    for classroom in classrooms.values_list("id", "name", "teacher", named=True):
        class_names[classroom.teacher][classroom.id] = classroom.name

    yield [_("Teacher"), _("Email"), _("School"), _("Region"), _("Division"), _("Class"), _("Town"), _("Teacher ID")]
    for participant in participants:
        classes = told_apart(class_names[participant.teacher_id])
        yield [
            str(participant.teacher),
            participant.teacher.email,
            participant.school_name,
            str(participant.region or ""),
            str(participant.division or ""),
            "; ".join(classes.values()),
            participant.town,
            participant.teacher_id,
        ]
