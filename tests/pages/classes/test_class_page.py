from accounts import classes
from accounts.models import User
from accounts.rosters import ListedStudent
from smg.coursework import moves
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.reading import words
from tests.support.tabs import open_tab
from tests.support.term import END, add_student


def class_page(cast):
    return open_tab(cast.teacher, "class", cast.classroom)


def test_it_counts_the_students_and_those_who_need_a_card(cast):
    classes.issue_cards([cast.ada])
    text = class_page(cast).text
    assert "Period 1 3 students" in text
    assert "2 students need a card to sign in. Make 2 cards" in text


def test_one_student_without_a_card_is_spoken_of_in_the_singular(cast):
    classes.issue_cards([cast.ada, cast.ben])
    assert "1 student needs a card to sign in. Make 1 card " in class_page(cast).text


def test_it_says_how_far_each_student_has_got_with_signing_in(cast):
    User.objects.exclude(pk=cast.ada.pk).update(accepted_rules_at=None)
    browser_of(cast.ben)
    text = class_page(cast).text
    assert "Ada Example Accepted the rules" in text
    assert "Ben Example Rules not accepted yet" in text
    assert "Cleo Example Never signed in" in text


def test_students_without_a_team_come_first(cast):
    classes.create_students(cast.classroom, [ListedStudent("Zed", "Example")])
    first_tile = class_page(cast).page.select_one(".line-up .card")
    assert words(first_tile).startswith("Not on a team Zed Example")


def test_a_withdrawn_student_is_listed_apart_and_not_counted(cast):
    moves.withdraw(cast.ben, cast.teacher)
    text = class_page(cast).text
    assert "Period 1 2 students" in text
    assert text.endswith("Withdrawn: Ben Example")


def test_it_links_to_the_competitions_that_are_not_archived(cast):
    assert "Autumn Start another" in class_page(cast).text
    Competition.objects.update(archived=True)
    assert "or for several together. Start a competition" in class_page(cast).text


def test_it_says_when_a_program_has_locked_the_teams(cast):
    cast.join_program(rosters_locked=True)
    assert "The teams of Autumn are locked, so no student can change team." in class_page(cast).text


def test_a_lock_is_not_mentioned_after_the_end(cast):
    cast.join_program(rosters_locked=True).go(END)
    assert "locked" not in class_page(cast).text


def test_it_names_a_student_whom_a_programs_limit_on_size_keeps_out(cast):
    add_student(cast.join_program(max_team_size=2), "Fay")
    assert "Not on a team in Autumn: Fay Example. Its teams have at most 2 students." in class_page(cast).text


def test_it_names_a_student_whom_a_lock_keeps_out(cast):
    add_student(cast.join_program(rosters_locked=True), "Fay")
    assert "Fay Example. The teams of Autumn are locked by its coordinator." in class_page(cast).text
