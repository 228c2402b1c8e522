"""Marks for process, from the goals that the teacher set, and the files that gradebooks import."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from math import ceil
from typing import Any, NamedTuple

from django.db.models import Count, Q

from accounts.models import Classroom, User
from smg.coursework import journals
from smg.rules.orders import Status
from smg.trading.models import Competition, LedgerEntry, Order, Plan

POINTS = 100
FORMS = {
    "xlsx": "Excel",
    "canvas": "Canvas",
    "moodle": "Moodle or Schoology",
    "powerschool": "PowerSchool",
    "classroom": "A list for Google Classroom",
}


class Progress(NamedTuple):
    done: int
    goal: int


class Mark(NamedTuple):
    student: User
    reasons: Progress
    journal: Progress
    holdings: Progress
    excused: int

    @property
    def score(self) -> Decimal:
        """Each goal counts equally. One that is zero, or wholly excused, is left out."""
        shares = [Decimal(min(done, goal)) / goal for done, goal in (self.reasons, self.journal, self.holdings) if goal]
        return (POINTS * sum(shares, Decimal(0)) / len(shares) if shares else Decimal(POINTS)).quantize(
            Decimal("0.1"), ROUND_HALF_UP
        )


def marks(competition: Competition, classroom: Classroom, plan: Plan) -> list[Mark]:
    students = list(classroom.students.filter(is_active=True).order_by("last", "first", "pk"))
    weeks = max(sum(week.over for week in journals.weeks_so_far(competition)), 1)
    explained = Order.objects.filter(
        team__competition=competition, entered_by__classroom=classroom, status=Status.FILLED
    )
    reasons = dict(explained.exclude(note="").values_list("entered_by").annotate(Count("pk")))
    entries = competition.journals.filter(student__classroom=classroom).values_list("student")
    counts = entries.annotate(
        written=Count("pk", filter=~Q(text="")), off=Count("pk", filter=Q(excused=True, week__lte=weeks))
    )
    journal = {student: (written, off) for student, written, off in counts}
    teams = dict(competition.memberships.filter(user__classroom=classroom).values_list("user", "team"))
    spread = most_held_at_once(LedgerEntry.objects.filter(team__in=set(teams.values())))
    found = []
    for student in students:
        written, off = journal.get(student.pk, (0, 0))
        journal_goal = min(plan.journal_goal or weeks, weeks) if plan.journal else 0
        found.append(
            Mark(
                student,
                Progress(reasons.get(student.pk, 0), ceil(plan.reasons_goal * (weeks - off) / weeks)),
                Progress(written, max(journal_goal - off, 0)),
                Progress(spread[teams.get(student.pk, 0)], plan.holdings_goal),
                off,
            )
        )
    return found


def most_held_at_once(entries: Any) -> Counter[int]:
    """For each team, the most securities that it has held together."""
    most: Counter[int] = Counter()
    held: dict[int, Counter[int]] = defaultdict(Counter)
    for team, security, change in (
        entries.exclude(quantity=0).order_by("at", "pk").values_list("team", "security", "quantity")
    ):
        held[team][security] += change
        most[team] = max(most[team], sum(map(bool, held[team].values())))
    return most


def export_rows(form: str, competition: Competition, classroom: Classroom, found: Sequence[Mark]) -> list[list[Any]]:
    # Canvas ignores a column whose title has these words.
    title = re.sub(r"(?i)final (score|grade)", r"\1", competition.name)
    people = [(mark.student, f"{mark.student.last}, {mark.student.first}".strip(", "), mark.score) for mark in found]
    if form == "canvas":
        header: list[list[Any]] = [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
            ["Points Possible", "", "", "", "", POINTS],
        ]
        return [*header, *([name, "", student.sis_id, "", classroom.name, score] for student, name, score in people)]
    if form == "moodle":
        rows = ([student.sis_id, student.first, student.last, score] for student, _, score in people)
        return [["ID number", "First name", "Last name", title], *rows]
    if form == "powerschool":
        labels = {
            "Teacher Name:": str(classroom.teacher),
            "Class:": classroom.name,
            "Assignment Name:": title,
            "Due Date:": competition.ends_on.isoformat(),
            "Points Possible:": f"{POINTS}.0",
            "Extra Points:": "0.0",
            "Score Type:": "POINTS",
        }
        rows = ([student.sis_id, name, score] for student, name, score in people)
        return [
            *([label, value, ""] for label, value in labels.items()),
            ["Student Num", "Student Name", "Score"],
            *rows,
        ]
    if form == "classroom":
        return [
            ["Last name", "First name", title],
            *([student.last, student.first, score] for student, _, score in people),
        ]
    goals = ["Trades with reasons", "Goal", "Journal weeks", "Goal", "Most holdings", "Goal", "Excused weeks"]
    return [
        ["Last name", "First name", "School ID", *goals, f"Score out of {POINTS}"],
        *(
            [m.student.last, m.student.first, m.student.sis_id, *m.reasons, *m.journal, *m.holdings, m.excused, m.score]
            for m in found
        ),
    ]
