from datetime import timedelta

import time_machine
from django.utils import timezone

from tests.support.cast import browser_of
from tests.support.tabs import open_tab


def test_an_idle_student_is_signed_out_however_often_their_page_polls(cast):
    browser = browser_of(cast.ada)
    start = timezone.now()
    clock = f"/competitions/{cast.competition.pk}/clock/"

    def status(minutes, **headers):
        with time_machine.travel(start + timedelta(minutes=minutes)):
            return browser.get(clock, headers=headers).status_code

    assert [status(0), status(15), *(status(minutes, x_background="1") for minutes in (25, 34, 36))] == [200] * 4 + [
        302
    ]


def test_a_teacher_is_not_signed_out_for_being_idle(cast):
    home = open_tab(cast.teacher, "home")
    with time_machine.travel(timezone.now() + timedelta(minutes=45)):
        assert home.reload().path == "/"
