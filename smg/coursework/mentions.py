"""Where erased students are still named in other people's words, and taking their names out."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import F, Q

from accounts.models import Classroom, User
from smg.coursework.names import Names, composed
from smg.trading import ledger_guard
from smg.trading.models import Competition, Team

AROUND = 50  # characters shown on each side of a name


class Source(NamedTuple):
    """A column that holds what people type. Models are named, since some belong to the layers above."""

    what: str
    model: str
    field: str
    lookup: str  # leads from a row to what `among` lists
    among: str  # a field of Reach
    private: bool = False  # its words are not for the teacher
    is_a_team_name: bool = False


SOURCES = (
    Source("A team's name", "accounts.Group", "name", "classroom", "classes", is_a_team_name=True),
    Source("A team's name in a competition", "trading.Team", "name", "pk", "teams", is_a_team_name=True),
    Source("The reason for a trade", "trading.Order", "note", "team", "teams"),
    Source("A journal entry", "coursework.JournalWeek", "text", "student", "students"),
    Source("A journal draft", "coursework.JournalWeek", "draft", "student", "students", private=True),
    Source("A journal draft", "coursework.OtherDraft", "text", "entry__student", "students", private=True),
    Source("A comment on a journal", "coursework.JournalWeek", "comment", "student", "students"),
    Source("A message about a price", "oversight.Message", "text", "report__team", "teams"),
    Source("A price report", "oversight.PriceReport", "symbol", "team", "teams"),
    Source("The reason for a warning or correction", "trading.LogEntry", "reason", "team", "teams"),
    Source("A seat in a board game", "lessons.Seat", "label", "table__lesson", "lessons"),
    Source("A guest's nickname in a board game", "lessons.Player", "nickname", "lesson", "lessons"),
    Source("A board game's own cards", "lessons.Lesson", "options", "pk", "lessons"),
    Source("A class's name", "accounts.Classroom", "name", "pk", "classes"),
    Source("A journal prompt", "trading.Plan", "prompts", "teacher", "teachers"),
    Source("A competition's name", "trading.Competition", "name", "pk", "competitions"),
    Source("A competition's information", "trading.Competition", "information", "pk", "competitions"),
    Source("An announcement", "oversight.Announcement", "text", "competition", "competitions"),
    Source("A reason in a competition's log", "trading.LogEntry", "reason", "competition", "competitions", True),
    Source("A reason in a competition's log", "oversight.Backlog", "reason", "competition", "competitions", True),
    Source("The reason for a suspension", "market.Review", "note", "scope", "competitions", private=True),
)


class Reach(NamedTuple):
    """The ids of what belongs to some classes, and the names to look for there."""

    names: Names
    classes: list[int]
    students: list[int]
    teams: list[int]
    lessons: list[int]
    teachers: list[int]
    competitions: list[int]
    readable: bool  # by the teacher who is erasing


@dataclass
class Mention:
    source: Source
    row: int
    names: Names
    text: str
    readable: bool

    @property
    def key(self) -> str:
        return f"{self.source.model}.{self.source.field}.{self.row}"

    @property
    def excerpt(self) -> tuple[str, str, str]:
        """The words before its first name, that name, and the words after."""
        text = composed(self.text)
        start, end = self.names.places_in(text)[0]
        before = "…" * (start > AROUND) + text[max(start - AROUND, 0) : start]
        after = text[end : end + AROUND] + "…" * (end + AROUND < len(text))
        return before, text[start:end], after


def reach_of(students: Collection[User], teacher: User) -> list[Reach]:
    """Work it out before they are erased.

    In the classes that they have been in, any part of a name counts. In those teachers' other classes, and in a
    program's own notices, only a whole name does.
    """
    ever_in = Classroom.objects.filter(enrollments__student__in=students).values_list("pk", flat=True)
    their_classes = Classroom.objects.filter(pk__in={*ever_in, *(student.classroom_id or 0 for student in students)})
    other_classes = Classroom.objects.filter(teacher__in=their_classes.values("teacher")).exclude(pk__in=their_classes)
    taught = set(teacher.taught())
    in_part = Names(students, in_part=True)
    in_full = Names(students, in_part=False)
    found = []
    for classes, names in ((their_classes, in_part), (other_classes, in_full)):
        for readable in (True, False):
            chosen = [classroom for classroom in classes if (classroom in taught) == readable]
            if chosen:
                found += _reach(chosen, names, in_full, readable)
    return found


def _reach(classes: list[Classroom], names: Names, in_full: Names, readable: bool) -> list[Reach]:
    teachers = [classroom.teacher_id for classroom in classes]
    teams = Team.objects.filter(classroom__in=classes)
    students = {
        *User.objects.filter(classroom__in=classes).values_list("pk", flat=True),
        *User.objects.filter(enrollments__classroom__in=classes).values_list("pk", flat=True),
    }
    # A lesson for guests has no class, but its typed names can be the same children's.
    lessons = apps.get_model("lessons.Lesson").objects.filter(
        Q(classroom__in=classes) | Q(classroom=None, facilitator__in=teachers)
    )
    competitions = {
        *Competition.objects.filter(classrooms__in=classes),
        *Competition.objects.filter(pk__in=teams.values("competition")),
    }
    within_classes = Reach(
        names=names,
        classes=[classroom.pk for classroom in classes],
        students=list(students),
        teams=list(teams.values_list("pk", flat=True)),
        lessons=list(lessons.values_list("pk", flat=True)),
        teachers=teachers,
        competitions=[competition.pk for competition in competitions if not competition.program_id],
        readable=readable,
    )
    in_programs = [competition.pk for competition in competitions if competition.program_id]
    return [within_classes, Reach(in_full, [], [], [], [], [], in_programs, readable)]


def find(reaches: list[Reach]) -> list[Mention]:
    found: dict[str, Mention] = {}
    for source in SOURCES:
        for reach in reaches:
            for mention in _mentions_in(source, reach):
                found.setdefault(mention.key, mention)
    return list(found.values())


def _mentions_in(source: Source, reach: Reach) -> Iterator[Mention]:
    rows = apps.get_model(source.model)._base_manager.filter(**{f"{source.lookup}__in": getattr(reach, source.among)})
    if source.model == "trading.Team":  # The others take their group's name.
        rows = rows.filter(Q(renamed=True) | Q(group=None) | ~Q(name=F("group__name")))
    if source.model == "trading.LogEntry" and source.among == "competitions":  # Other schools' teams are not ours.
        rows = rows.filter(Q(team=None) | Q(competition__program=None))
    for row, value in rows.order_by("pk").values_list("pk", source.field):
        text = "\n".join(_texts(value))
        if reach.names.places_in(text):
            yield Mention(source, row, reach.names, text, readable=reach.readable and not source.private)


def _texts(value: Any) -> list[str]:
    """A column's text, a list of prompts, or those of a game's options that were typed."""
    if isinstance(value, dict):
        return [option for option in value.values() if _was_typed(option)]
    return value if isinstance(value, list) else [value]


def _was_typed(option: Any) -> bool:
    return isinstance(option, str) and " " in option


def redact(mentions: Collection[Mention]) -> None:
    with ledger_guard.lifted():
        for mention in mentions:
            model = apps.get_model(mention.source.model)
            row = model._base_manager.select_for_update(no_key=True).filter(pk=mention.row)
            field = mention.source.field
            for value in row.values_list(field, flat=True):
                row.update(**{field: _without_names(mention, value, model._meta.get_field(field).max_length)})
            if field == "draft":  # A page that still holds the old words must not write them back over these.
                row.update(draft_version=F("draft_version") + 1, draft_editor="")


def _without_names(mention: Mention, value: Any, longest: int | None) -> Any:
    redacted = mention.names.redacted
    if mention.source.is_a_team_name:
        return f"Team {mention.row}"
    if isinstance(value, dict):
        return {name: redacted(option) if _was_typed(option) else option for name, option in value.items()}
    if isinstance(value, list):
        return [redacted(line) for line in value]
    return redacted(value, longest)
