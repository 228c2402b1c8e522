"""The weekly journal. Weeks are the competition's own, Monday to Sunday."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from smg.coursework.models import JournalWeek
from smg.trading.models import Competition, Plan

MAX_LENGTH = 5000
PROMPTS = (
    "What is your team's plan, and why did you choose your first investments?",
    "Pick one thing that you hold. How does it make its money, and what could go wrong?",
    "What moved your equity most this week? Could you have known that it would?",
    "How spread out is your portfolio? What would happen if your largest holding fell by half?",
    "Describe a time when your team disagreed. How did you decide?",
    "What have fees and interest cost you so far? Was it worth it?",
    "Compare your return with the index's. What explains the gap?",
    "Which decision would you take back? Was it a bad decision, or only a bad result?",
    "Look at Luck or skill. How much of your result do you think is luck?",
    "What would you do differently with real money that you needed in ten years?",
)


class Week(NamedTuple):
    number: int
    first_day: date
    last_day: date  # of trading
    over: bool


def weeks_so_far(competition: Competition) -> list[Week]:
    days: dict[date, list[date]] = {}
    for session in competition.schedule.sessions:
        days.setdefault(session.day - timedelta(days=session.day.weekday()), []).append(session.day)
    today = competition.schedule.point(competition.clock).day
    closed = {session.day for session in competition.schedule.closed_by(competition.now)}
    return [
        Week(number, week[0], week[-1], week[-1] in closed)
        for number, (monday, week) in enumerate(days.items(), start=1)
        if number == 1 or monday <= today
    ]


def prompt_for(plan: Plan, week: int) -> str:
    prompts = plan.prompts or PROMPTS
    return str(prompts[(week - 1) % len(prompts)])


def _save(student: User, competition: Competition, week: int, **changes: object) -> None:
    JournalWeek.objects.update_or_create(student=student, competition=competition, week=week, defaults=changes)


def save_draft(student: User, competition: Competition, week: int, text: str) -> None:
    _save(student, competition, week, draft=text)


def hand_in(student: User, competition: Competition, week: int, text: str) -> None:
    _save(student, competition, week, draft=text, text=text, handed_in_at=timezone.now())


def respond(student: User, competition: Competition, week: int, comment: str, excused: bool) -> None:
    _save(student, competition, week, comment=comment, excused=excused)
