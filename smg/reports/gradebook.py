"""Marks for process, from the goals that the teacher set and the record of what each student did."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from django.db.models import Count

from accounts.classes import tell_apart
from accounts.models import Classroom, User
from smg.coursework.journals import Week, weeks_so_far
from smg.coursework.models import JournalWeek
from smg.rules.money import rounded
from smg.rules.orders import Status
from smg.trading import enrollments
from smg.trading.models import Competition, Enrollment, LedgerEntry, Order, Plan

POINTS = 100


class Progress(NamedTuple):
    done: int
    goal: Fraction | int

    @property
    def goal_shown(self) -> Decimal:
        return Decimal(rounded(self.goal * 100)) / 100


@dataclass
class Mark:
    student: User
    reasons: Progress
    journal: Progress
    holdings: Progress
    excused: int
    missing_weeks: list[int]
    late_entries: list[JournalWeek]  # handed in after the end
    weeks_rewritten: list[int]  # after the end
    joined_in_week: int | None  # if that was not the first
    left_in_week: int | None
    is_new: bool  # they joined late, and have had no week in which to earn a mark

    @property
    def has_credit(self) -> bool:
        return bool(self.reasons.done or self.journal.done or self.holdings.done)

    @property
    def score(self) -> Decimal | None:
        """Each goal counts equally. One that is zero, or wholly excused, is left out."""
        if self.is_new and not self.reasons.done:
            return None
        goals = [progress for progress in (self.reasons, self.journal, self.holdings) if progress.goal]
        shares = [min(Fraction(progress.done) / progress.goal, Fraction(1)) for progress in goals]
        earned = sum(shares, Fraction(0)) / len(shares) if shares else Fraction(1)
        return Decimal(rounded(earned * POINTS * 10)).scaleb(-1)


class Held(NamedTuple):
    """How many securities a team held after one of its ledger entries."""

    team: int
    at: datetime
    securities: int


def marks(competition: Competition, classroom: Classroom, plan: Plan) -> list[Mark]:
    """For each student whose last class in the competition was this one, with all that they did in any class."""
    histories = enrollments.of_class(competition, classroom)
    students = [history[0].student for history in histories]
    tell_apart(students)
    weeks = weeks_so_far(competition)
    trades = _trades_with_reasons(competition, students)
    journals: dict[int, list[JournalWeek]] = defaultdict(list)
    for entry in competition.journals.filter(student__in=students).order_by("week"):
        journals[entry.student_id].append(entry)
    holdings = _holdings_by_team(histories)

    found = []
    for history in histories:
        student = history[0].student_id
        mark = _mark(history, plan, weeks, journals[student], trades.get(student, 0), _most_held(history, holdings))
        # Someone who came and went in one week, without doing anything, was put in the class by mistake.
        if mark.left_in_week != (mark.joined_in_week or 1) or mark.has_credit or journals[student]:
            found.append(mark)
    return found


def _mark(
    history: list[Enrollment], plan: Plan, weeks: list[Week], entries: list[JournalWeek], trades: int, held: int
) -> Mark:
    """Only weeks that are over count. One that was excused, or spent outside the competition, is not asked for."""
    over = {week.number for week in weeks if week.over}
    present = {week.number for week in weeks if any(_overlaps(enrollment, week) for enrollment in history)}
    written = {entry.week for entry in entries if entry.counts} & over
    excused = {entry.week for entry in entries if entry.excused} & over & present

    due = (present & over) | written
    journal_goal = min(plan.journal_goal or len(due), len(due)) - len(excused - written) if plan.journal else 0
    share_asked = Fraction(len((present & over) - excused), len(over)) if over else 1
    joined_in_week = _week_at(history[0].began_at, weeks)
    left_at = history[-1].ended_at
    return Mark(
        student=history[0].student,
        reasons=Progress(trades, plan.reasons_goal * share_asked),
        journal=Progress(len(written), max(journal_goal, 0)),
        holdings=Progress(held, plan.holdings_goal),
        excused=len(excused),
        missing_weeks=sorted(due - written - excused) if plan.journal else [],
        late_entries=[entry for entry in entries if entry.late],
        weeks_rewritten=[entry.week for entry in entries if entry.text_in_time],
        joined_in_week=joined_in_week if joined_in_week > 1 else None,
        left_in_week=_week_at(left_at, weeks) if left_at else None,
        is_new=joined_in_week > 1 and not due,
    )


def _overlaps(enrollment: Enrollment, week: Week) -> bool:
    had_left = enrollment.ended_at is not None and enrollment.ended_at < week.opens_at
    return enrollment.began_at < week.closes_at and not had_left


def _week_at(instant: datetime, weeks: list[Week]) -> int:
    """A weekend belongs to the week that follows it."""
    return 1 + sum(week.closes_at <= instant for week in weeks)


def _trades_with_reasons(competition: Competition, students: Sequence[User]) -> dict[int, int]:
    filled = Order.objects.filter(entered_by__in=students, team__competition=competition, status=Status.FILLED)
    return dict(filled.exclude(note="").values_list("entered_by").annotate(Count("pk")))


def _holdings_by_team(histories: list[list[Enrollment]]) -> dict[int | None, list[Held]]:
    teams: set[int | None] = set()
    for history in histories:
        teams.update(enrollment.team_id for enrollment in history)
    by_team: dict[int | None, list[Held]] = defaultdict(list)
    for held in _holdings_over_time(LedgerEntry.objects.filter(team__in=teams)):
        by_team[held.team].append(held)
    return by_team


def _most_held(history: list[Enrollment], holdings: dict[int | None, list[Held]]) -> int:
    """The most that any of the student's teams held at once while the student was on it."""
    counts = [0]
    for enrollment in history:
        on_joining = 0
        for held in holdings[enrollment.team_id]:
            if held.at < enrollment.began_at:
                on_joining = held.securities
            elif enrollment.ended_at is None or held.at <= enrollment.ended_at:
                counts.append(held.securities)
        counts.append(on_joining)
    return max(counts)


def most_held_at_once(entries: Any) -> Counter[int]:
    """For each team, the most securities that it has held together."""
    most: Counter[int] = Counter()
    for held in _holdings_over_time(entries):
        most[held.team] = max(most[held.team], held.securities)
    return most


def _holdings_over_time(entries: Any) -> Iterator[Held]:
    quantities: dict[int, Counter[int]] = defaultdict(Counter)
    changes = entries.exclude(quantity=0).order_by("at", "pk").values_list("team", "at", "security", "quantity")
    for team, at, security, change in changes:
        quantities[team][security] += change
        yield Held(team, at, sum(map(bool, quantities[team].values())))
