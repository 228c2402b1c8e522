"""The rows of a file that counts who took part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import Classroom, Participant
from smg.oversight.programs import participation


class Subject(NamedTuple):
    """What a row counts. Its fields are the file's first columns, in order, and the counts follow."""

    counted_by: str
    region: str = ""
    division: str = ""
    school: str = ""
    town: str = ""
    teacher: str = ""
    classroom: str = ""
    id: int | None = None


def rows(competitions: Sequence[int]) -> Iterator[list[object]]:
    """The headings, the total, each region, division and school, and then each class."""
    yield [
        _("Counted by"),
        _("Region"),
        _("Division"),
        _("School"),
        _("Town"),
        _("Teacher"),
        _("Class"),
        _("ID"),
        _("Schools"),
        _("Teachers"),
        _("Classes"),
        _("Teams"),
        _("Teams that traded"),
        _("Students"),
    ]
    summary = participation.summary(competitions)
    yield [*Subject(_("Total")), *summary.total]
    for region in summary.regions:
        yield [*Subject(_("Region"), region=region.name, id=region.id), *region.counts]
    for division in summary.divisions:
        yield [*Subject(_("Division"), division=division.name, id=division.id), *division.counts]
    for school in summary.schools:
        subject = Subject(_("School"), region=school.region, school=school.name, town=school.town, id=school.id)
        yield [*subject, *school.counts]
    yield from _class_rows(competitions)


def _class_rows(competitions: Sequence[int]) -> Iterator[list[object]]:
    """A class is listed with its teacher's place in the program."""
    classrooms = Classroom.objects.filter(pk__in=participation.counted_teams(competitions).values("classroom"))
    teachers = {classroom.pk: classroom.teacher for classroom in classrooms.select_related("teacher")}

    participants = Participant.objects.filter(program__competitions__in=competitions).distinct()
    participants = participants.select_related("school", "region", "division")
    places = {participant.teacher_id: participant for participant in participants}
    nowhere = Participant()

    for group in participation.count_by(competitions, "classroom"):
        teacher = teachers.get(group.id) if group.id else None
        place = places.get(teacher.pk, nowhere) if teacher else nowhere
        subject = Subject(
            counted_by=_("Class"),
            region=str(place.region or ""),
            division=str(place.division or ""),
            school=place.school_name,
            town=place.town,
            teacher=str(teacher or ""),
            classroom=group.name,
            id=group.id,
        )
        yield [*subject, *group.counts]
