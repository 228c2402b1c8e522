"""The same people in every test: a teacher, two teammates, a rival team, and another teacher's class."""

from datetime import date
from decimal import Decimal
from functools import cached_property

from django.test import Client
from knox.models import AuthToken
from rest_framework.test import APIClient

from accounts import classes
from accounts.models import Role, User
from accounts.rosters import ListedStudent
from smg.market.store import save_market
from smg.oversight.programs import labels, membership
from smg.oversight.programs.placing import Place
from smg.rules.money import to_price
from smg.rules.orders import Side
from smg.trading import clock, orders
from smg.trading.competitions import create_competition
from smg.trading.models import Competition, Grading, Team
from tests.support.markets import at, conditions, market_data
from tests.support.paper import rules_with


def make_class(teacher, name, **teams):
    classroom = teacher.classrooms.create(name=name)
    for team, first_names in teams.items():
        names = [ListedStudent(first, "Example") for first in first_names]
        classes.create_students(classroom, names, classroom.groups.create(name=team))
    return classroom


class Cast:
    def __init__(self):
        self.teacher = User.objects.create(username="teacher", role=Role.TEACHER, first="Ms. Example")
        self.classroom = make_class(self.teacher, "Period 1", Otters=["Ada", "Ben"], Foxes=["Cleo"])
        self.classroom.students.update(accepted_rules_at=at("09-30 12:00"))
        self.ada, self.ben, self.cleo = self.classroom.students.order_by("pk")
        self.market = save_market("Round numbers", "replay", self.teacher, market_data())
        self.start()

    def start(self, market=None, classrooms=None, ends_on=date(2026, 11, 30), **settings):
        self.competition = create_competition(
            self.teacher,
            "Autumn",
            market or self.market,
            date(2026, 10, 1),
            ends_on,
            rules_with(**settings),
            classrooms or [self.classroom],
        )
        return self.competition

    def grade_by_goals(self):
        """As a competition did before there were assignments."""
        Competition.objects.filter(pk=self.competition.pk).update(grading=Grading.GOALS)
        self.competition.grading = Grading.GOALS
        return self

    @property
    def otters(self):
        return self.team_of(self.ada)

    @property
    def foxes(self):
        return self.team_of(self.cleo)

    def team_of(self, student):
        return Team.objects.get(competition=self.competition, memberships__user=student)

    @cached_property
    def other_teacher(self):
        return User.objects.create(username="other", role=Role.TEACHER)

    @cached_property
    def outsider(self):
        return make_class(self.other_teacher, "Elsewhere", Owls=["Dev"]).students.get()

    @cached_property
    def coordinator(self):
        return User.objects.create(username="coordinator", role=Role.COORDINATOR, first="Mx. Sample")

    @cached_property
    def other_coordinator(self):
        user = User.objects.create(username="elsewhere", role=Role.COORDINATOR)
        membership.create_program(user, "Another state")
        return user

    @cached_property
    def program(self):
        program = membership.create_program(self.coordinator, "Example State")
        labels.add(program, regions=["North", "South"])
        program.participants.create(teacher=self.teacher, approved=True)
        return program

    def join_program(self, **changes):
        """Make the competition the program's, with the teacher's teams in its north."""
        Competition.objects.filter(pk=self.competition.pk).update(program=self.program, **changes)
        place = Place(school="Example High", region=self.program.regions.get(name="North"))
        membership.change_teachers(self.program, self.program.participants.values_list("pk", flat=True), place)
        self.competition.refresh_from_db()
        return self

    def admit(self, teacher, school, region=None, town=""):
        """Approve a teacher for the program, at a school in a region, both given by name."""
        participant, _ = self.program.participants.get_or_create(teacher=teacher)
        place = Place(school, town, region=self.program.regions.get(name=region) if region else None)
        membership.change_teachers(self.program, [participant.pk], place, approved=True)
        participant.refresh_from_db()
        return participant

    def go(self, when):
        assert clock.advance(self.competition, at(when))
        return self

    def order(self, side, quantity, symbol, limit=None, by=None, key="", note="", **waiting):
        student = by or self.ada
        ticket = orders.Ticket(Side(side), symbol, quantity, limit and to_price(Decimal(limit)), note)
        ticket = ticket._replace(conditions=conditions(**waiting))
        return orders.place_order(self.team_of(student), student, ticket, key)


def browser_of(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


def api_of(user):
    client = APIClient()
    client.default_format = "json"
    if user:
        client.credentials(HTTP_AUTHORIZATION=f"Token {AuthToken.objects.create(user)[1]}")
    return client
