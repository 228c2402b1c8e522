"""The weekly journal. Weeks are the competition's own, Monday to Sunday."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from smg.coursework.models import JournalWeek
from smg.rules.schedule import Session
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
    opens_at: datetime
    closes_at: datetime


def weeks_so_far(competition: Competition) -> list[Week]:
    by_monday: dict[date, list[Session]] = {}
    for session in competition.schedule.sessions:
        by_monday.setdefault(session.day - timedelta(days=session.day.weekday()), []).append(session)
    today = competition.schedule.point(competition.clock).day
    weeks = []
    for number, (monday, sessions) in enumerate(by_monday.items(), start=1):
        first = sessions[0]
        last = sessions[-1]
        if number == 1 or monday <= today:
            over = last.closes_at <= competition.now
            weeks.append(Week(number, first.day, last.day, over, first.opens_at, last.closes_at))
    return weeks


def prompt_for(plan: Plan, week: int) -> str:
    prompts = plan.prompts or PROMPTS
    return str(prompts[(week - 1) % len(prompts)])


def lock_week(student: User, competition: Competition, week: int) -> JournalWeek:
    """The caller is in a transaction."""
    entries = JournalWeek.objects.select_for_update(no_key=True)
    entry, _ = entries.get_or_create(student=student, competition=competition, week=week)
    return entry


@transaction.atomic
def hand_in(student: User, competition: Competition, week: int, text: str) -> JournalWeek:
    """It becomes the draft too."""
    entry = lock_week(student, competition, week)
    if entry.draft != text:
        entry.draft = text
        entry.draft_version += 1
        entry.draft_editor = ""
    if not entry.text:
        entry.late = competition.has_ended
    elif competition.has_ended and not entry.late and text != entry.text:
        entry.text_in_time = entry.text_in_time or entry.text
    entry.text = text
    entry.handed_in_at = timezone.now()
    entry.save()
    return entry


@transaction.atomic
def respond(student: User, competition: Competition, week: int, **changes: str | bool) -> None:
    """Any of the teacher's `comment`, `excused` and `late_accepted`."""
    entry = lock_week(student, competition, week)
    JournalWeek.objects.filter(pk=entry.pk).update(**changes)
