"""Saying which column is which, with no scripts and without sending the file again."""

import pytest

from accounts.rosters import ListedStudent
from tests.support.rosters import CHOICE, GRADEBOOK, IN_TEAMS, UNKNOWN_HEADINGS, imported
from tests.support.tabs import open_tab


def test_unknown_headings_are_asked_about_with_some_values(send):
    question = send(UNKNOWN_HEADINGS)
    assert "Which column is which?" in question.text
    assert "Otters Foxes" in question.text
    assert question.value_of("heading_line") == question.value_of("column_3") == ""
    question.press("Preview", **CHOICE).press("Import")
    assert imported() == IN_TEAMS


def test_a_first_line_that_is_a_student(send):
    send(UNKNOWN_HEADINGS.partition("\n")[2]).press("Preview", **CHOICE | {"heading_line": "0"}).press("Import")
    assert imported() == IN_TEAMS


def test_a_heading_that_was_sorted_among_the_names(send):
    send("Ada Example\nBen Sample\nName\nZed Mock").press("Preview", heading_line="0").press("Import")
    assert [student.first for student in imported()] == ["Ada", "Ben", "Zed"]


def test_pasted_columns_are_asked_about_too(cast):
    question = open_tab(cast.teacher, "add_students", cast.classroom).press("Preview", names="Zed Example\tOwls")
    question.press("Preview", heading_line="0", column_1="name", column_2="team").press("Import")
    assert cast.classroom.students.get(first="Zed").group.name == "Owls"


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"heading_line": ""}, "Say which line has the headings"),
        ({"column_3": ""}, "Choose a column for the first name"),
        ({"column_4": "last"}, "Columns 2 and 4 are both “Last name”"),
        ({"heading_line": "3"}, "No students were found"),
        ({"column_4": "email"}, "Select a valid choice"),
    ],
)
def test_a_choice_that_cannot_be_used_is_kept_to_be_put_right(send, change, problem):
    again = send(UNKNOWN_HEADINGS).press("Preview", **CHOICE | change)
    assert problem in again.text
    assert again.value_of("column_1") == "sis_id"
    assert "2 students found" in again.press("Preview", **CHOICE).text


def test_recognised_columns_can_be_changed_and_changed_again(send):
    preview = send(GRADEBOOK)
    assert preview.text.endswith("Columns not used: Table")
    question = preview.press("Change columns")
    assert [question.value_of(name) for name in ("heading_line", "column_1", "column_3")] == ["1", "first", ""]
    again = question.press("Preview", column_3="team").press("Change columns")
    again.press("Preview").press("Import")
    assert [student.team for student in imported()] == ["Team 1", "Team 2"]


def test_damaged_ids_can_be_done_without(send):
    question = send("Name,ID\nAda Example,6.00E+11")
    assert "a spreadsheet shortened the ID" in question.text
    question.press("Preview", column_2="").press("Import")
    assert imported() == [ListedStudent("Ada", "Example")]


def test_a_page_that_was_altered_is_out_of_date(send):
    assert "out of date" in send(UNKNOWN_HEADINGS).press("Preview", upload="altered", **CHOICE).text


def test_the_columns_that_were_dropped_are_named(send):
    assert (
        "personal details: Email, Born, Gender, Password, Budget quiz, Lunch."
        in send(GRADEBOOK).press("Change col").text
    )
