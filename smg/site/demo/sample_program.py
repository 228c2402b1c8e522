"""The demo's coordinator: a made-up state with a few hundred teams, three weeks into its season."""

from datetime import date, timedelta
from decimal import Decimal
from random import Random

from django.contrib.auth.hashers import make_password

from accounts import classes
from accounts.adults import create_adult
from accounts.models import Classroom, Group, Role, User
from smg.oversight.programs import labels, membership
from smg.oversight.programs.placing import Place
from smg.rules.money import to_price
from smg.rules.orders import Side
from smg.rules.securities import Kind
from smg.rules.settings import Rules
from smg.trading import clock, competitions, teams
from smg.trading.models import Competition, Order

REGIONS = ("North Example", "South Example", "Example Coast")
SCHOOLS = ("Sample Valley", "Madeup Heights", "Pretend Lake", "Example Ridge", "Imaginary Falls", "Notreal Park")
LEVELS = ("Elementary", "Middle", "High")
TEAM_ADJECTIVES = ("Bold", "Lucky", "Thrifty", "Golden", "Clever", "Steady")
CLASSES = 30
TEACHERS_WAITING = 2  # to be approved
TEAMS_PER_CLASS = 10
STUDENTS_PER_TEAM = 3
DAYS = 15
DAYS_BETWEEN_ORDERS = 3
LOWEST_PRICE = to_price(Decimal(5))


def build_sample_program(monday: date, password: str) -> User:
    """Its competition starts on that Monday. Returns its coordinator, who gets this password."""
    coordinator = create_adult("coordinator", password, Role.COORDINATOR, "Mr. Sample")
    program = membership.create_program(coordinator, "State of Example")
    labels.add(program, regions=REGIONS)
    regions = list(program.regions.all())
    divisions = list(program.divisions.all())

    tenth_friday = monday + timedelta(weeks=10, days=-3)
    competition = competitions.create_competition(
        coordinator, "State Season", "practice", monday, tenth_friday, Rules(), program=program
    )
    competitions.change_terms(
        competition, first_trade_by_week=3, min_holdings=3, information="Winners are audited before they are announced."
    )
    competition.announcements.create(typed="Every team needs a first trade by the end of week 3.")

    for number in range(CLASSES + TEACHERS_WAITING):
        teacher = User.objects.create(
            username=f"sample{number}",
            password=make_password(None),
            role=Role.TEACHER,
            first=f"Teacher {number + 1} Example",
            email=f"teacher{number + 1}@school.example",
        )
        school = number % len(SCHOOLS)
        level = number // len(SCHOOLS) % len(LEVELS)
        place = Place(
            school=f"{SCHOOLS[school]} {LEVELS[level]}",
            region=regions[school % len(regions)],
            division=divisions[level],
        )
        participant = program.participants.create(teacher=teacher)
        membership.change_teachers(program, [participant.pk], place, approved=number < CLASSES)
        if number < CLASSES:
            teams.enter_class(competition, _sample_class(teacher, number))
    _play(competition)
    return coordinator


def _sample_class(teacher: User, number: int) -> Classroom:
    classroom = teacher.classrooms.create(name=f"Period {number % 6 + 1}")
    random = Random(number)
    names = (f"{random.choice(TEAM_ADJECTIVES)} {name}" for name in random.sample(classes.TEAM_NAMES, TEAMS_PER_CLASS))
    groups = Group.objects.bulk_create(Group(classroom=classroom, name=name) for name in names)
    User.objects.bulk_create(
        User(
            username=f"sample{number}.{seat}",
            password=make_password(None),
            role=Role.STUDENT,
            first=f"Student {seat + 1}",
            classroom=classroom,
            group=group,
        )
        for seat, group in enumerate(groups * STUDENTS_PER_TEAM)
    )
    return classroom


def _play(competition: Competition) -> None:
    """Orders are stored in bulk, as if entered overnight. Entering a thousand one by one would slow the start."""
    random = Random()
    sessions = competition.schedule.sessions
    active = [team for team in competition.teams.order_by("pk") if random.random() < 0.9]
    copycats = active[:2]  # They trade alike, to give the review queue something to show.
    quotes = competition.view().quotes().values()
    stocks = [quote for quote in quotes if quote.listing.kind is Kind.STOCK and quote.price > LOWEST_PRICE]

    for day in range(0, DAYS, DAYS_BETWEEN_ORDERS):
        orders = []
        for team in active:
            if team in copycats:
                chooser = Random(day)
                purchases = 1
            else:
                chooser = random
                purchases = random.choice((0, 1, 1, 2))
            for quote in chooser.sample(stocks, purchases):
                cents = chooser.randrange(8_000, 30_000) * 100
                order = Order(
                    team=team,
                    side=Side.BUY,
                    symbol=quote.listing.symbol,
                    security_id=quote.listing.id,
                    quantity=cents // quote.value(1),
                    entered_at=competition.now,
                    due_at=sessions[day].opens_at,
                )
                orders.append(order)
        Order.objects.bulk_create(orders)
        clock.advance(competition, sessions[day + DAYS_BETWEEN_ORDERS - 1].closes_at)
