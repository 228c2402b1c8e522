import pytest

from accounts import classes
from accounts.models import Classroom, User
from accounts.rosters import ListedStudent
from tests.support.tabs import open_tab


@pytest.fixture
def page(cast):
    """The class has five new students with no team."""
    classes.create_students(cast.classroom, [ListedStudent(name) for name in ("Fay", "Gus", "Hal", "Ivy", "Jo")])
    return open_tab(cast.teacher, "class", cast.classroom)


def team_sizes(cast):
    return [team.memberships.count() for team in cast.competition.teams.order_by("pk")]


def test_new_teams_join_the_running_competition_and_old_ones_stay(cast, page):
    assert "Everyone is on a team" in page.press("Form teams", size=3).text
    assert team_sizes(cast) == [2, 1, 3, 2]


def test_a_second_tab_deals_nobody_again(cast, page):
    second = page.reload()
    page.press("Form teams", size=3)
    second.press("Form teams", size=1)
    assert team_sizes(cast) == [2, 1, 3, 2]


@pytest.mark.parametrize(("size", "problem"), [("0", "equal to 1"), ("51", "equal to 50"), ("", "required")])
def test_a_size_out_of_bounds_comes_back_with_its_error(cast, page, size, problem):
    again = page.press("Form teams", size=size)
    assert problem in again.text
    assert again.value_of("size") == size
    assert team_sizes(cast) == [2, 1]


def test_the_pages_other_form_works_after_a_refusal(page):
    page.press("Form teams", size=0).press("Save names", name="Homeroom")
    assert Classroom.objects.get().name == "Homeroom"


def test_teams_too_large_for_a_program_are_not_formed(cast, page):
    cast.join_program(max_team_size=2)
    assert "has at most 2 students" in page.press("Form teams", size=5).text
    assert cast.classroom.students.filter(group=None).count() == 5


def test_a_withdrawn_student_is_not_dealt(cast, page):
    User.objects.filter(first="Fay").update(is_active=False)
    page.press("Form teams", size=4)
    assert [student.first for student in cast.classroom.students.filter(group=None)] == ["Fay"]
