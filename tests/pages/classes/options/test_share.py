import re

import pytest

from accounts.models import Invitation
from smg.coursework import sharing
from smg.trading import access
from tests.support.cast import browser_of, make_class
from tests.support.reading import words
from tests.support.tabs import open_tab


@pytest.fixture
def link(cast):
    page = open_tab(cast.teacher, "class_options", cast.classroom).press("Make a link")
    return re.search(r"http://testserver(/[^\s\"]+)", page.response.text)[1]


def test_the_link_makes_a_colleague_a_co_teacher(cast, link):
    colleague = browser_of(cast.other_teacher)
    colleague.post(link)
    assert "Ada Example" in colleague.get(f"/competitions/{cast.competition.pk}/").text
    assert access.runs(cast.other_teacher, cast.competition)


def test_an_ordinary_teachers_link_makes_no_new_account(link):
    newcomer = {"name": "Mx. Sample", "username": "sample", "password": "chalk dust 42", "again": "chalk dust 42"}
    assert browser_of(None).post(link, newcomer | {"adult": "on"}).url.startswith("/sign-in/")


def test_a_co_teacher_shares_one_class_and_no_more(cast, colleague):
    private = make_class(cast.teacher, "Period 2", Owls=["Secret"])
    both = cast.start(classrooms=[cast.classroom, private])
    assert "Secret" not in browser_of(colleague).get(f"/competitions/{both.pk}/").text
    assert not access.runs(colleague, both)


def test_a_co_teacher_is_offered_only_the_export(cast, colleague):
    page = open_tab(colleague, "class_options", cast.classroom)
    assert "Teachers Ms. Example, other" in page.text
    assert [words(button) for button in page.page.main.select(".button")] == ["Export the class"]


@pytest.mark.parametrize("button", ["Make a link", "Stop sharing", "Hand the class over"])
def test_a_former_owners_open_page_can_do_nothing(cast, colleague, button):
    page = open_tab(cast.teacher, "class_options", cast.classroom)
    sharing.hand_over(cast.classroom, colleague, cast.teacher, stay_on=True)
    assert page.press(button).response.status_code == 403
    assert not Invitation.objects.exists()
