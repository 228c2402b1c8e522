from accounts.models import User
from accounts.rosters import ListedStudent
from smg.coursework import moves
from tests.support.rosters import CHOICE, GRADEBOOK, IN_TEAMS, UNKNOWN_HEADINGS, imported
from tests.support.tabs import open_tab


def test_each_step_sent_twice_makes_one_class(send):
    choice = send(UNKNOWN_HEADINGS).fill_in("Preview", **CHOICE)
    previews = [choice.send(), choice.send()]
    for preview in previews:
        preview.press("Import")
    assert imported() == IN_TEAMS


def test_an_older_preview_imports_what_it_showed(send):
    older = send(GRADEBOOK)
    older.press("Change columns").press("Preview", column_1="last", column_2="first")
    older.press("Import")
    assert imported() == [ListedStudent("Ada", "Example"), ListedStudent("Ben", "Sample")]


def roster_with_ada(cast, into, name="Ada,Example"):
    User.objects.filter(pk=cast.ada.pk).update(sis_id="600601")
    roster = f"First name,Last name,Student ID\n{name},600601\nFay,Example,600602"
    return open_tab(cast.teacher, "add_students", into).press("Preview", names=roster)


def test_an_id_under_another_name_is_not_moved_unless_the_teacher_says_so(cast, term):
    roster_with_ada(cast, term.second_period, name="Gus,Sample").press("Import")
    assert User.objects.get(pk=cast.ada.pk).classroom == cast.classroom


def test_a_roster_is_previewed_again_if_the_class_has_changed(cast, term):
    older = roster_with_ada(cast, term.second_period)
    roster_with_ada(cast, term.second_period).press("Import")
    told = older.press("Import")
    assert "Things have changed since that preview" in told.text
    assert term.second_period.students.count() == 3


def test_a_roster_with_a_transferred_students_id_offers_the_move(cast, term):
    preview = roster_with_ada(cast, term.with_a_full_grade().second_period)
    assert "Move Ada Example from Period 1" in preview.text
    assert "Students added: 1. Moved here from other classes: 1." in preview.press("Import").text
    assert User.objects.get(sis_id="600601") == cast.ada
    assert term.scores(term.second_period)["Ada"] == 100


def test_a_move_that_is_unchecked_makes_a_separate_account(cast, term):
    assert "Students added: 2." in roster_with_ada(cast, term.second_period).press("Import", move=None).text
    assert User.objects.filter(sis_id="600601").count() == 2


def test_a_withdrawn_student_who_is_moved_comes_back(cast, term):
    moves.withdraw(cast.ada, cast.teacher)
    roster_with_ada(cast, term.second_period).press("Import")
    assert term.second_period.students.get(pk=cast.ada.pk).is_active


def test_a_co_teacher_cannot_take_a_student_away(cast, colleague):
    User.objects.filter(pk=cast.ada.pk).update(sis_id="600601")
    page = open_tab(colleague, "add_students", cast.outsider.classroom)
    page.press("Preview", names="First name,Student ID\nAda,600601").press("Import", move=cast.ada.pk)
    assert User.objects.get(pk=cast.ada.pk).classroom == cast.classroom


def test_an_imported_team_joins_the_running_competition(cast):
    open_tab(cast.teacher, "add_students", cast.classroom).press("Preview", names="Name,Team\nFay Example,Owls").press(
        "Import"
    )
    assert cast.team_of(User.objects.get(first="Fay")).name == "Owls"


def test_a_preview_that_was_altered_leads_back_to_the_start(send):
    again = send(GRADEBOOK).press("Import", previewed="altered")
    assert again.text.startswith("That preview is out of date. Paste or upload the list again. New class")
