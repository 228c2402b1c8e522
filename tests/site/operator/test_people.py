from datetime import timedelta

from django.utils import timezone

from accounts.models import Invitation, SiteOptions
from smg.coursework import privacy
from tests.support.reading import rows
from tests.support.tabs import open_tab


def names(page):
    return [row.split()[1] for row in rows(page.page.table)]


def test_adults_are_listed_and_students_are_not(cast, operator):
    assert rows(open_tab(operator, "people").page.table) == [
        "Ms. Example teacher Teacher Never Reset link for Ms. Example",
        "Mx. Host host Operator " + f"{timezone.localdate():%b %-d, %Y} Reset link for Mx. Host",
    ]


def test_the_search_reads_names_usernames_and_addresses(cast, operator):
    cast.teacher.email = "room12@school.example"
    cast.teacher.save()
    assert names(open_tab(operator, "people", query="q=mx.")) == ["Host"]
    assert names(open_tab(operator, "people", query="q=TEACH")) == ["Example"]
    assert names(open_tab(operator, "people", query="q=room12")) == ["Example"]


def test_inviting_a_teacher_gives_a_link(operator):
    page = open_tab(operator, "people").press("Invite a teacher")
    assert "Whoever opens it can join as a teacher. It works once, within two weeks." in page.text
    assert "/invitation/" in page.page.select_one("#link")["value"]
    assert Invitation.objects.get().role == "teacher"


def test_inviting_a_coordinator_gives_that_role(operator):
    assert "join as a coordinator" in open_tab(operator, "people").press("Invite a coordinator").text
    assert Invitation.objects.get().role == "coordinator"


def test_sign_up_is_opened_and_closed_again(operator):
    opened = open_tab(operator, "people").press("Let teachers sign up by themselves")
    assert "Sign-up is open to any teacher" in opened.text
    assert "Sign-up is by invitation" in opened.press("Require an invitation").text


def test_opening_sign_up_from_two_pages_leaves_it_open(operator):
    for page in [open_tab(operator, "people"), open_tab(operator, "people")]:
        page.press("Let teachers sign up by themselves")
    assert SiteOptions.get().open_sign_up


def test_a_reset_link_says_whose_it_is_and_how_long_it_lasts(cast, operator):
    page = open_tab(operator, "reset_link", cast.teacher)
    assert "choose a new password for teacher. It works once, within a day." in page.text


def test_a_student_has_no_reset_link(cast, operator):
    assert open_tab(operator, "reset_link", cast.ada).response.status_code == 404


def test_quiet_classes_whose_teachers_cannot_be_told_are_named(cast, operator, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=800))
    assert privacy.quiet_classes().exists()
    assert "can be mailed: Period 1 (Ms. Example)." in open_tab(operator, "people").text
