"""Purging classes that have gone quiet."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Classroom, User
from smg.coursework import privacy
from tests.support.cast import browser_of
from tests.support.tabs import open_tab


@pytest.mark.parametrize("told_by", ["mail", "home page", "nothing", "home page, then kept"])
def test_a_quiet_class_is_purged_only_a_month_after_its_teacher_is_told(cast, settings, mailoutbox, told_by):
    settings.MAIL_IS_SET_UP = told_by == "mail"
    start = timezone.now()
    User.objects.filter(pk=cast.teacher.pk).update(email="example@school.example")

    def survives(days):
        with time_machine.travel(start + timedelta(days=days)):
            privacy.purge()
        return Classroom.objects.exists()

    assert (survives(364), len(mailoutbox), survives(400)) == (True, 0, True)
    if "home" in told_by:
        with time_machine.travel(start + timedelta(days=400)):
            assert "will be erased after" in browser_of(cast.teacher).get("/").text
            if "kept" in told_by:
                privacy.keep(cast.classroom)
    assert (survives(429), survives(431)) == (True, told_by in ("nothing", "home page, then kept"))


def in_days(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_a_class_is_not_quiet_while_a_student_signs_in(cast):
    with in_days(300):
        browser_of(cast.ada)
    with in_days(400):
        assert privacy.give_purge_notice(cast.teacher) == []


def test_using_a_class_calls_off_its_notice(cast):
    with in_days(400):
        assert privacy.give_purge_notice(cast.teacher) == [cast.classroom]
        browser_of(cast.ada)
    with in_days(440):
        privacy.purge()
    assert Classroom.objects.get().told_at is None


def test_the_teacher_keeps_a_class_from_the_home_page(cast):
    with in_days(400):
        assert "will be erased" not in open_tab(cast.teacher, "home").press("Keep").text
