"""A move, a withdrawal or a late start changes nothing that a student has earned."""

import pytest
from django.core.exceptions import PermissionDenied

from accounts import classes
from accounts.models import User
from smg.coursework import moves
from smg.reports.attention import needs_attention
from tests.support.cast import make_class
from tests.support.tabs import open_tab
from tests.support.term import END, add_student


@pytest.fixture
def full_grade(term):
    return term.with_a_full_grade()


def move(cast, student, to):
    return open_tab(cast.teacher, "student", student).press("Save", classroom=to.pk)


def certificates(cast, classroom):
    page = open_tab(cast.teacher, "certificates", cast.competition, query=f"class={classroom.pk}").page
    return [name.text for name in page.select(".certificate h2")]


def test_her_grade_goes_with_her_to_another_period(cast, full_grade):
    second = full_grade.second_period
    page = move(cast, cast.ada, second)
    assert full_grade.scores(second)["Ada"] == 100
    page.press("Save names", **{f"student-{cast.ada.pk}": second.groups.get().pk})
    assert full_grade.scores(second)["Ada"] == 100
    assert "Ada" not in full_grade.scores()


def test_moved_out_of_the_competition_she_keeps_her_grade_and_her_journal(cast, full_grade):
    move(cast, cast.ada, make_class(cast.teacher, "Period 3"))
    home = open_tab(User.objects.get(pk=cast.ada.pk), "home")
    assert "Week 1: done" in home.follow("Autumn").text
    cast.go(END)
    grade = full_grade.grades()["Ada"]
    assert (grade.left_in_week, grade.journal) == (4, (3, 4))
    assert "My thoughts" in open_tab(cast.teacher, "journals", cast.competition, query="week=1").text


@pytest.mark.parametrize("change", ["move", "withdraw"])
def test_after_the_end_she_stays_in_the_gradebook(cast, full_grade, change):
    cast.go(END)
    before = full_grade.scores()
    if change == "move":
        move(cast, cast.ada, full_grade.second_period)
    else:
        moves.withdraw(cast.ada, cast.teacher)
    assert full_grade.scores() == before
    assert "Ada" not in full_grade.scores(full_grade.second_period)
    assert "Ada Example" in certificates(cast, cast.classroom)


def test_withdrawn_in_the_last_week_and_restored_she_loses_nothing(cast, term):
    term.ada_trades().writes(cast.ada, *range(1, 10))
    cast.go("11-30 10:00")
    moves.withdraw(cast.ada, cast.teacher)
    cast.go(END)
    moves.restore(cast.ada, cast.teacher)
    assert term.scores()["Ada"] == 96.7
    assert "Ada Example" in certificates(cast, cast.classroom)
    assert cast.otters.name == "Otters"


def test_one_added_after_the_end_has_no_grade_and_no_certificate(cast, term):
    add_student(cast.go(END), "Fay")
    assert "Fay" not in term.scores()
    assert "Fay Example" not in certificates(cast, cast.classroom)


def test_a_late_joiner_is_asked_only_for_her_own_weeks(cast, term):
    fay = add_student(cast.go("10-19 10:00"), "Fay")
    assert term.scores()["Fay"] is None
    term.writes(fay, 4)
    cast.go("10-30 16:00")
    grade = term.grades()["Fay"]
    assert (grade.joined_in_week, grade.journal, float(grade.reasons.goal)) == (4, (1, 2), 1.2)
    missing = {student.first: weeks for _, student, weeks in needs_attention(cast.teacher).missing_journals}
    assert missing["Fay"] == [5]


def test_a_teams_holdings_count_only_while_she_is_on_it(cast, term):
    term.ada_trades()
    cast.go("10-02 10:00").order("sell", 10, "CALM")
    add_student(cast.go("10-05 10:00"), "Fay")
    moves.withdraw(cast.ben, cast.teacher)
    assert [term.grades()[name].holdings.done for name in ("Ada", "Ben", "Fay")] == [5, 5, 4]
    cast.go("10-05 11:00").order("buy", 10, "CALM")
    cast.order("buy", 10, "GONE")
    assert [term.grades()[name].holdings.done for name in ("Ada", "Ben", "Fay")] == [6, 5, 6]


def test_one_who_was_added_by_mistake_leaves_no_row(cast, term):
    moves.withdraw(add_student(cast, "Fay"), cast.teacher)
    assert "Fay" not in term.scores()


def test_joining_a_team_that_has_met_a_goal_earns_no_grade_yet(cast, full_grade):
    add_student(cast, "Fay")
    assert full_grade.scores()["Fay"] is None


def test_a_certificate_names_the_teams_that_she_played_on_and_no_other(cast, full_grade):
    def put_on(team):
        open_tab(cast.teacher, "class", cast.classroom).press("Save names", **{f"student-{cast.ada.pk}": team})

    put_on(cast.cleo.group_id)
    cast.go("10-26 10:00")
    put_on(classes.NEW_GROUP)
    moves.withdraw(cast.ada, cast.teacher)
    cast.go(END)
    moves.restore(cast.ada, cast.teacher)
    text = open_tab(cast.teacher, "certificates", cast.competition).text.replace(" ,", ",")
    assert "Ada Example ran a portfolio with Otters, then Foxes from October 1 to October 26" in text


def test_a_co_teacher_cannot_move_a_student_to_another_teachers_class(cast, colleague):
    with pytest.raises(PermissionDenied):
        moves.move_students([cast.ada], cast.outsider.classroom, colleague)
