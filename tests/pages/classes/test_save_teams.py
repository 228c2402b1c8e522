import pytest

from accounts import classes
from accounts.models import Classroom
from tests.support.tabs import open_tab


@pytest.fixture
def page(cast):
    return open_tab(cast.teacher, "class", cast.classroom)


def rename(page, student, name):
    return page.press("Save names", **{f"group-{student.group_id}": name})


def put_on(page, team, *students):
    return page.press("Save names", **{f"student-{student.pk}": team for student in students})


def test_a_new_name_reaches_the_running_competition(cast, page):
    assert "Saved." in rename(page, cast.ada, "Seals").text
    assert cast.otters.name == "Seals"


def test_a_name_that_is_cleared_stays_as_it_was(cast, page):
    rename(page, cast.ada, "")
    assert cast.otters.name == "Otters"


def test_a_name_that_another_team_has_is_refused_and_comes_back(cast, page):
    again = rename(page, cast.ada, "FOXES")
    assert "Name of team Otters: Another team in this class has that name." in again.text
    assert again.value_of(f"group-{cast.ada.group_id}") == "FOXES"
    assert cast.otters.name == "Otters"


def test_two_teams_can_swap_names(cast, page):
    page.press("Save names", **{f"group-{cast.ada.group_id}": "Foxes", f"group-{cast.cleo.group_id}": "Otters"})
    assert (cast.team_of(cast.ada).name, cast.team_of(cast.cleo).name) == ("Foxes", "Otters")


def test_a_class_needs_a_name(page):
    again = page.press("Save names", name="")
    assert "Nothing was saved. Class name: This field is required." in again.text
    assert "Saved." in again.press("Save names", name="Homeroom").text


def test_a_student_changes_team(cast, page):
    put_on(page, cast.cleo.group_id, cast.ben)
    assert cast.team_of(cast.ben).name == "Foxes"


def test_students_who_are_put_on_a_new_team_share_it(cast, page):
    put_on(page, classes.NEW_GROUP, cast.ben, cast.cleo)
    assert cast.team_of(cast.ben) == cast.team_of(cast.cleo) != cast.otters


def test_a_student_is_taken_off_every_team(cast, page):
    assert "Not on a team Ben Example" in put_on(page, "", cast.ben).text
    assert not cast.ben.memberships.exists()


def test_an_emptied_team_stays_if_it_has_traded(cast, page):
    cast.order("buy", 10, "CALM", by=cast.cleo)
    assert "Nobody. Its portfolio is kept." in put_on(page, cast.ada.group_id, cast.cleo).text


def test_a_team_that_has_gone_since_the_page_opened_cannot_be_joined(cast, page):
    put_on(page.reload(), cast.ada.group_id, cast.cleo)
    assert "That team no longer exists. Choose another." in put_on(page, cast.cleo.group_id, cast.ben).text


def test_a_move_that_a_program_forbids_saves_nothing_else_either(cast, page):
    cast.join_program(rosters_locked=True)
    again = page.press("Save names", name="Homeroom", **{f"student-{cast.ben.pk}": cast.cleo.group_id})
    assert "Nothing was saved. The teams of Autumn are locked" in again.text
    assert Classroom.objects.get().name == "Period 1"
    assert cast.team_of(cast.ben).name == "Otters"


def test_a_rename_after_the_end_reaches_certificates_and_the_public_board(cast):
    cast.join_program(public=True).go("10-05 10:00").order("buy", 10, "CALM")
    cast.go("11-30 16:00")
    open_tab(cast.teacher, "class", cast.classroom).press("Save names", **{f"group-{cast.ada.group_id}": "Seals"})
    for user, route in ((cast.teacher, "certificates"), (None, "public_board")):
        text = open_tab(user, route, cast.competition).text
        assert "Seals" in text
        assert "Otters" not in text
