from datetime import timedelta

import time_machine
from django.utils import timezone

from smg.coursework import moves
from tests.support.cast import api_of, browser_of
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


def test_a_student_who_is_withdrawn_and_restored_must_sign_in_again(cast):
    hers = open_tab(cast.ada, "holdings", cast.otters)
    his = open_tab(cast.ben, "holdings", cast.otters)
    with time_machine.travel(timezone.now() + timedelta(minutes=19)):
        moves.withdraw(cast.ada, cast.teacher)
        moves.restore(cast.ada, cast.teacher)
        assert hers.reload().path == "/sign-in/"
        assert his.reload().path == his.path


def test_her_tokens_for_the_api_stay_ended_too(cast):
    api = api_of(cast.ada)
    assert api.get("/api/v1/competitions/").status_code == 200
    moves.withdraw(cast.ada, cast.teacher)
    moves.restore(cast.ada, cast.teacher)
    assert api.get("/api/v1/competitions/").status_code == 401


def test_restoring_her_twice_does_not_end_her_new_session(cast):
    moves.withdraw(cast.ada, cast.teacher)
    moves.restore(cast.ada, cast.teacher)
    hers = open_tab(cast.ada, "holdings", cast.otters)
    moves.restore(cast.ada, cast.teacher)
    assert hers.reload().path == hers.path
