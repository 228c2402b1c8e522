import pytest

from smg.coursework import journals
from smg.reports import gradebook
from smg.trading import teams
from smg.trading.models import Competition
from smg.trading.plans import plan_for
from tests.support.cast import make_class


class Term:
    """The cast's competition of ten weeks, with a second period in it too."""

    def __init__(self, cast):
        self.cast = cast
        self.second_period = make_class(cast.teacher, "Period 2", Yaks=["Zed"])
        teams.enter_class(cast.competition, self.second_period)

    def ada_trades(self):
        """Enough for both goals: three trades with reasons, and five holdings."""
        self.cast.go("10-01 10:00")
        for symbol in ("CALM", "RISE", "DIVI", "TWIN", "HALT"):
            self.cast.order("buy", 10, symbol, note="It looks steady")
        return self

    def writes(self, student, *weeks):
        for week in weeks:
            journals.hand_in(student, Competition.objects.get(pk=self.cast.competition.pk), week, "My thoughts")
        return self

    def marks(self, classroom=None):
        competition = Competition.objects.get(pk=self.cast.competition.pk)
        classroom = classroom or self.cast.classroom
        classroom.refresh_from_db()
        found = gradebook.marks(competition, classroom, plan_for(competition, classroom))
        return {mark.student.first: mark for mark in found}

    def scores(self, classroom=None):
        return {name: mark.score and float(mark.score) for name, mark in self.marks(classroom).items()}


@pytest.fixture
def term(cast):
    return Term(cast)
