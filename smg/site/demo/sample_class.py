"""The demo's class: made-up students who trade through the same services as real ones."""

from datetime import timedelta
from random import Random
from typing import NamedTuple

from django.utils import timezone

from accounts import classes
from accounts.adults import create_adult
from accounts.credentials import new_card_password
from accounts.models import Role, User
from accounts.rosters import Pupil
from games.lessons import running
from games.rules import all_games
from smg.coursework import journals
from smg.oversight import notices
from smg.reports.account import account_of
from smg.rules.orders import Side
from smg.rules.schedule import midnight
from smg.rules.securities import EXCHANGE_TRADED
from smg.rules.settings import Rules
from smg.site.demo.sample_program import build_sample_season
from smg.trading import clock, orders
from smg.trading.competitions import create_competition
from smg.trading.models import Competition, Team

FIRST_NAMES = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun Kit Lola Max Nia Omar Pia Quin Rosa Sam Tess Uma Vic Wren Zed"
LAST_NAMES = ("Example", "Sample", "Madeup", "Pretend")
REASONS = (
    "People will keep needing what it sells.",
    "We wanted something from a different sector.",
    "The price fell and we think it will come back.",
    "It is risky, but we only put in a little.",
)
JOURNAL = (
    "We argued about putting more into our best stock, and decided that it was too risky.",
    "Most of our change this week came from one company. We could not have known about its news.",
    "I did not expect fees to add up. We are going to trade less often.",
)


class SignIn(NamedTuple):
    who: str
    username: str
    password: str


def build_sample_class() -> list[SignIn]:
    password = new_card_password()
    teacher = create_adult("teacher", password, Role.TEACHER, "Ms. Example", is_operator=True)
    names = [Pupil(first, LAST_NAMES[index % 4]) for index, first in enumerate(FIRST_NAMES.split())]
    classroom = teacher.classrooms.create(name="Period 2 Economics")
    classes.create_students(classroom, names)
    groups = classes.form_groups(classroom, 3)
    cards = classes.issue_cards(classroom.students.order_by("pk"))
    today = timezone.localdate()
    monday = today - timedelta(days=today.weekday(), weeks=3)
    competition = create_competition(
        teacher,
        "Class Challenge",
        "practice",
        monday,
        monday + timedelta(weeks=10, days=-3),
        Rules(bonds=True),
        [classroom],
    )
    _play_three_weeks(competition)
    classroom.students.exclude(pk=cards[-1].student.pk).update(
        last_login=timezone.now(), accepted_rules_at=timezone.now()
    )
    for number, card in enumerate(cards[:-3]):
        for week in (1, 2, 3):
            journals.hand_in(card.student, competition, week, JOURNAL[(number + week) % len(JOURNAL)])
    first_cards = [next(card for card in cards if card.student.group_id == group.pk) for group in groups[:3]]
    running.create(teacher, "commodity-ring", all_games()["commodity-ring"].about.classroom, classroom)
    coordinator, secret = build_sample_season(monday)
    return [
        SignIn("the teacher", teacher.username, password),
        SignIn("a coordinator", coordinator.username, secret),
        *(SignIn(f"a student ({card.student.group})", card.student.username, card.password) for card in first_cards),
    ]


def _play_three_weeks(competition: Competition) -> None:
    rng = Random()
    today = competition.schedule.next_open(midnight(competition.starts_on + timedelta(weeks=3)))
    for number, session in enumerate(competition.schedule.sessions):
        clock.advance(competition, session.opens_at)
        if session.opens_at == today:
            return
        for team in competition.teams.order_by("pk"):
            for _ in range(4 if number == 0 else rng.random() < 0.3):
                _trade(rng, team, opening_day=number == 0)


def _trade(rng: Random, team: Team, *, opening_day: bool) -> None:
    account = account_of(team)
    student = rng.choice(list(User.objects.filter(memberships__team=team)))
    longs = [holding for holding in account.holdings if not holding.short]
    if not opening_day and len(longs) > 3 and rng.random() < 0.35:
        holding = rng.choice(longs)
        ticket = orders.Ticket(
            Side.SELL, holding.quote.listing.symbol, holding.size, note="Time to try something else."
        )
    else:
        quotes = [q for q in account.view.quotes().values() if q.traded and q.listing.kind in EXCHANGE_TRADED]
        quote = rng.choice(quotes)
        shorting = not opening_day and rng.random() < 0.2
        quantity = max(rng.randrange(6_000, 20_000) * 100 // quote.value(10) * 10, 10)
        note = "We think it has gone up too far." if shorting else rng.choice(REASONS)
        ticket = orders.Ticket(Side.SHORT if shorting else Side.BUY, quote.listing.symbol, quantity, note=note)
    orders.place_order(team, student, ticket)
    for member in User.objects.filter(memberships__team=team):
        notices.mark_seen(team, member, timezone.now())
