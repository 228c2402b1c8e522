from accounts import classes
from accounts.rosters import ListedStudent
from smg.coursework import moves
from smg.trading.teams import follow_class
from tests.support.cast import make_class
from tests.support.reading import words
from tests.support.tabs import open_tab
from tests.support.term import END, add_student


def certificates(cast):
    page = open_tab(cast.teacher, "certificates", cast.competition).page
    return [words(card).replace(" ,", ",") for card in page.select(".certificate")]


def test_there_are_none_before_the_end(cast):
    assert (
        "Certificates are ready when the competition has ended."
        in open_tab(cast.teacher, "certificates", cast.competition).text
    )


def test_each_has_the_team_the_dates_the_place_and_the_teacher(cast):
    cast.go("10-01 10:00").order("buy", 100, "RISE", by=cast.cleo)
    cast.order("buy", 100, "FALL")
    ada, _, cleo = certificates(cast.go(END))
    assert (
        cleo == "Autumn Cleo Example ran a portfolio with Foxes from October 1 to November 30, 2026, "
        "and finished 1st in Period 1. Ms. Example"
    )
    assert "with Otters from October 1 to November 30, 2026, and finished 2nd" in ada


def test_a_student_who_was_withdrawn_before_the_last_week_has_none(cast):
    moves.withdraw(cast.ben, cast.go("11-25 10:00").teacher)
    assert [text.split()[1] for text in certificates(cast.go(END))] == ["Ada", "Cleo"]


def test_one_who_moved_to_another_class_has_her_own_last_day_and_no_place(cast):
    cast.go("10-01 10:00").order("buy", 100, "RISE")
    moves.move_students([cast.ada], make_class(cast.teacher, "Period 3"), cast.go("10-20 10:00").teacher)
    assert "with Otters from October 1 to October 20, 2026. Ms. Example" in certificates(cast.go(END))[0]


def test_a_late_joiner_has_her_own_first_day(cast):
    add_student(cast.go("10-20 10:00"), "Fay")
    assert "Fay Example ran a portfolio with Otters from October 20 to November 30" in certificates(cast.go(END))[2]


def test_a_student_who_was_never_on_a_team_has_none(cast):
    classes.create_students(cast.classroom, [ListedStudent("Fay")])
    follow_class(cast.classroom)
    assert len(certificates(cast.go(END))) == 3
