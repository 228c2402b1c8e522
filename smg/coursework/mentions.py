"""Where erased students are still named in other people's words, and taking their names out."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import F, Q, Value

from accounts.models import Classroom, User
from smg.coursework.names import Names, composed
from smg.trading import ledger_guard
from smg.trading.models import Competition, Enrollment, Team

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
    whose: str = ""  # leads from a row to the name of its writer or its team


SOURCES = (
    Source("A team's name", "accounts.Group", "name", "classroom", "classes", is_a_team_name=True),
    Source("A team's name in a competition", "trading.Team", "name", "pk", "teams", is_a_team_name=True),
    Source("The reason for a trade", "trading.Order", "note", "team", "teams", whose="entered_by__first"),
    Source("A journal entry", "coursework.JournalWeek", "text", "student", "students", whose="student__first"),
    Source(
        "A journal entry, as it was at the end",
        "coursework.JournalWeek",
        "text_in_time",
        "student",
        "students",
        whose="student__first",
    ),
    Source("A journal draft", "coursework.JournalWeek", "draft", "student", "students", private=True),
    Source("A journal draft", "coursework.OtherDraft", "text", "entry__student", "students", private=True),
    Source("A comment on a journal", "coursework.JournalWeek", "comment", "student", "students"),
    Source("A message about a price", "oversight.Message", "text", "report__team", "teams", whose="report__team__name"),
    Source("A price report", "oversight.PriceReport", "symbol", "team", "teams"),
    Source("The reason for a warning or correction", "trading.LogEntry", "typed_reason", "team", "teams"),
    Source("A seat in a board game", "lessons.Seat", "label", "table__lesson", "lessons"),
    Source("A guest's nickname in a board game", "lessons.Player", "nickname", "lesson", "lessons"),
    Source("A board game's own cards", "lessons.Lesson", "options", "pk", "lessons"),
    Source("A class's name", "accounts.Classroom", "name", "pk", "classes"),
    Source("A journal prompt", "trading.Plan", "prompts", "teacher", "teachers"),
    Source("A competition's name", "trading.Competition", "name", "pk", "competitions"),
    Source("A competition's information", "trading.Competition", "information", "pk", "competitions"),
    Source("An announcement", "oversight.Announcement", "typed", "competition", "competitions"),
    Source("A reason in a competition's log", "trading.LogEntry", "typed_reason", "competition", "competitions", True),
    Source("A reason in a competition's log", "oversight.Backlog", "typed_reason", "competition", "competitions", True),
    Source("The reason for a suspension", "market.Suspension", "note", "scope", "competitions", private=True),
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
    whose: str

    @property
    def key(self) -> str:
        return f"{self.source.model}.{self.source.field}.{self.row}{'.doubtful' if self.is_doubtful else ''}"

    @property
    def is_doubtful(self) -> bool:
        """It is probably an ordinary word, and is left alone unless the teacher says otherwise."""
        return self.names.doubtful

    @property
    def excerpt(self) -> list[tuple[str, str]]:
        """The words before each name, and that name. The last pair has the words that are left, and no name."""
        text = composed(self.text)
        pairs = []
        shown_to = 0
        for start, end in [*self.names.places_in(text), (len(text), len(text))]:
            between = text[shown_to:start]
            if len(between) > 2 * AROUND:
                between = f"{between[:AROUND]} … {between[-AROUND:]}"
            pairs.append((between, text[start:end]))
            shown_to = end
        return pairs


def reach_of(students: Collection[User], teacher: User) -> list[Reach]:
    """Work it out before they are erased.

    In the classes that a student has been in, any part of their name counts. In those teachers' other classes, and in
    a program's own notices, only a whole name does.
    """
    known_in = defaultdict(set)
    for student in students:
        known_in[student.classroom_id].add(student)
    for enrollment in Enrollment.objects.filter(student__in=students).select_related("student"):
        known_in[enrollment.classroom_id].add(enrollment.student)
    teachers = Classroom.objects.filter(pk__in=[pk for pk in known_in if pk]).values("teacher")
    taught = set(teacher.taught())

    alike = defaultdict(list)
    for classroom in Classroom.objects.filter(teacher__in=teachers).order_by("pk"):
        alike[frozenset(known_in[classroom.pk]), classroom in taught].append(classroom)
    found = []
    for (known, readable), classes in alike.items():
        within_classes, in_programs = _reach(classes, Names(students, in_part=known), Names(students), readable)
        found += [within_classes, in_programs]
        if known and readable:
            found.append(within_classes._replace(names=Names(known, in_part=known, doubtful=True)))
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
                if earlier := found.get(mention.key):
                    earlier.names |= mention.names
                elif mention.readable or not mention.is_doubtful:
                    found[mention.key] = mention
    return sorted(found.values(), key=lambda mention: mention.is_doubtful)


def _mentions_in(source: Source, reach: Reach) -> Iterator[Mention]:
    rows = apps.get_model(source.model)._base_manager.filter(**{f"{source.lookup}__in": getattr(reach, source.among)})
    if source.model == "trading.Team":  # The others take their group's name.
        rows = rows.filter(Q(renamed=True) | Q(group=None) | ~Q(name=F("group__name")))
    if source.model == "trading.LogEntry" and source.among == "competitions":  # Other schools' teams are not ours.
        rows = rows.filter(Q(team=None) | Q(competition__program=None))
    for row, value, whose in rows.order_by("pk").values_list("pk", source.field, source.whose or Value("")):
        text = "\n".join(_texts(value))
        if reach.names.places_in(text):
            yield Mention(source, row, reach.names, text, reach.readable and not source.private, whose or "")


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
