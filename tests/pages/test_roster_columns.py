"""Saying which sheet and columns hold a class list, with no scripts and without sending the file again."""

import json

import pytest

from accounts.models import Classroom
from accounts.rosters import Pupil
from smg.pages.classes import roster_columns
from smg.pages.classes.roster_columns import Upload
from tests.support.rosters import IN_TEAMS, TEAMS, UNKNOWN_HEADINGS, book_of, saved, upload
from tests.support.stored_text import everything_stored
from tests.support.tabs import open_tab

CHOICE = {"heading_line": "1", "column_1": "sis_id", "column_2": "last", "column_3": "first", "column_4": "team"}
GRADEBOOK = (
    "First name,Last name,Table,Email,Born,Gender,Password,Budget quiz,Lunch\n"
    "Ada,Example,1,ada@school.example,3/9/2014,Female,hunter22,87,F\n"
    "Ben,Sample,2,ben@school.example,11/23/2014,Male,swordfish,64,R\n"
)


@pytest.fixture
def send(cast):
    return lambda data: open_tab(cast.teacher, "new_class").press("Preview", name="Period 9", file=upload(data))


def imported():
    students = Classroom.objects.get(name="Period 9").students.order_by("pk")
    return [Pupil(one.first, one.last, one.group and one.group.name, one.sis_id or None) for one in students]


def shown(preview):
    rows = [[cell.text.strip() for cell in row.select("th, td")] for row in preview.page.select("tbody tr")]
    return [{"first": row[0], "last": row[1], "sis_id": row[2] or None, "team": row[3] or None} for row in rows]


@pytest.mark.parametrize("folder", ["samples/rosters", "samples/faults/rosters"])
def test_every_sample_is_previewed_and_reads_the_same_when_its_columns_are_confirmed(shared, send, folder):
    for name, expected in json.loads((shared / folder / "expected.json").read_text("utf-8")).items():
        preview = send((shared / folder / name).read_bytes())
        assert shown(preview) == expected, name
        assert shown(preview.press("Change columns").press("Preview")) == expected, name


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
    assert [pupil.first for pupil in imported()] == ["Ada", "Ben", "Zed"]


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
    assert [pupil.team for pupil in imported()] == ["Team 1", "Team 2"]


def test_damaged_ids_can_be_done_without(send):
    question = send("Name,ID\nAda Example,6.00E+11")
    assert "a spreadsheet shortened the ID" in question.text
    question.press("Preview", column_2="").press("Import")
    assert imported() == [Pupil("Ada", "Example")]


def test_the_preview_tells_of_short_ids_and_lines_left_out(send):
    preview = send("Name,ID,Status\nAda Example,100101,\nBen Sample,99102,\nCy Gone,100103,Withdrawn")
    assert "a spreadsheet has dropped them" in preview.text
    assert "Line 4: Cy Gone (not enrolled)" in preview.text
    assert "a spreadsheet has dropped them" not in send(UNKNOWN_HEADINGS).press("Preview", **CHOICE).text


def test_a_sheet_is_chosen_and_can_be_changed(send):
    question = send(saved(book_of(Morning=TEAMS[:2], Afternoon=TEAMS)))
    assert "Afternoon (3 lines)" in question.text
    preview = question.press("Preview", sheet="1")
    assert "1 student found on the sheet “Morning”" in preview.text
    preview.press("Change sheet").press("Preview", sheet="2").press("Import")
    assert imported() == IN_TEAMS


@pytest.mark.parametrize("sheet", [None, "0", "3", "x"])
def test_a_sheet_that_is_not_there_is_asked_for_again(send, sheet):
    assert "Which sheet" in send(saved(book_of(One=TEAMS, Two=TEAMS))).press("Preview", sheet=sheet).text


def test_a_chosen_sheet_may_need_its_columns_named(send):
    unknown = [line.split(",") for line in UNKNOWN_HEADINGS.splitlines()]
    question = send(saved(book_of(Known=TEAMS[:2], Unknown=unknown)))
    question.press("Preview", sheet="2").press("Preview", **CHOICE).press("Import")
    assert imported() == IN_TEAMS


@pytest.mark.parametrize("data", [GRADEBOOK, GRADEBOOK.replace("First name,Last name", "Etunimi,Sukunimi")])
def test_private_columns_reach_neither_the_page_nor_the_database(send, data):
    page = send(data)
    carried = repr(Upload.unpack(page.value_of("upload")))
    assert "Sample" in carried
    for private in ("@school", "2014", "Female", "hunter22", "'87'", "'64'", "'R'"):
        assert private not in carried + page.text
    stored = everything_stored()
    assert "hunter22" not in stored
    assert page.value_of("upload") not in stored


def test_a_column_of_surnames_is_not_taken_for_a_private_one(send):
    question = send("Ada,Parent,600101\nBen,Sample,600102")
    assert "Parent Sample" in question.text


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
    assert imported() == [Pupil("Ada", "Example"), Pupil("Ben", "Sample")]


def test_a_page_that_was_altered_is_out_of_date(send):
    assert "out of date" in send(UNKNOWN_HEADINGS).press("Preview", upload="altered", **CHOICE).text


def test_a_list_too_large_to_travel_is_still_read_or_has_its_cause_named(send, monkeypatch):
    monkeypatch.setattr(roster_columns, "MAX_CARRIED_CHARACTERS", 20)
    preview = send(GRADEBOOK)
    assert "2 students found" in preview.text
    assert "Change columns" not in preview.text
    assert "no name column" in send(UNKNOWN_HEADINGS).page.select_one("#id_file_error").text
