import io

import pytest
from django.core.exceptions import ValidationError

from accounts.rosters import ListedStudent, read_file, read_text
from tests.support.rosters import ADA, book_of, saved, upload
from tests.support.tabs import open_tab


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Student ID,Student#", "600101,12"),
        ("Student Number,Student ID", "4512,600101"),
        ("Student #,Perm ID", "12,600101"),
        ("school_id,student_id,student_number", "7,90001,600101"),
    ],
)
def test_of_several_ids_the_schools_own_is_taken(headings, cells):
    assert read_text(f"{headings},Last Name,First Name\n{cells},Example,Ada") == [ADA]


@pytest.mark.parametrize("heading", ["Name (Last First)", "Student (surname, first name)", "LastFirst"])
@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("Example Ada", "Ada", "Example"),
        ("Example Sample, Ada", "Ada", "Example Sample"),
        ("De La Muestra Ada B", "Ada B", "De La Muestra"),
        ("Example Jr. Ben", "Ben", "Example Jr."),
        ("Le Ada", "Ada", "Le"),
        ("Ada", "Ada", ""),
    ],
)
def test_a_heading_can_put_the_last_name_first(heading, name, first, last):
    assert read_text(f"{heading}\tID\n{name}\t600101") == [ListedStudent(first, last, None, "600101")]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize(
    "text", ["First name,Last name\nJosé,Muñoz", "René Example\nBen Sample", "Name\nFrançois Müller"]
)
def test_names_garbled_by_an_old_encoding_are_refused_with_the_cure(text, encoding):
    with pytest.raises(ValidationError, match="CSV UTF-8"):
        read_file(io.BytesIO(text.encode(encoding)))


@pytest.mark.parametrize(("encoding", "warned"), [("mac_roman", True), ("utf-8", False), ("utf-16", False)])
def test_the_preview_warns_of_accents_that_may_be_wrong(cast, encoding, warned):
    file = upload("First name,Last name\nAda,García".encode(encoding))
    preview = open_tab(cast.teacher, "new_class").press("Preview", name="Period 9", file=file)
    assert ("Check any names with accents" in preview.text) == warned


def teams_in(rows, *merged):
    book = book_of(Class=rows)
    for cells in merged:
        book["Class"].merge_cells(cells)
    return [(student.first, student.team) for student in read_file(io.BytesIO(saved(book)))]


def test_a_merged_team_cell_holds_for_each_of_its_rows():
    rows = [["Name", "Team"], ["Ada Example", "Red"], ["Ben Sample"], ["Cleo Madeup"]]
    assert teams_in(rows, "B2:B3") == [("Ada", "Red"), ("Ben", "Red"), ("Cleo", None)]


def test_a_merged_name_or_heading_is_not_repeated():
    rows = [["Team", "Name", "Notes"], [None, None, "more"], ["Red", "Ada Example", "one"], [None, None, "two"]]
    assert teams_in(rows, "A1:A2", "B1:B2", "A3:A4", "B3:B4") == [("Ada", "Red")]


def test_teams_named_once_at_the_left_hold_for_the_rows_below():
    students = read_text("Team,Name\nRed,Ada Example\n,Ben Sample\nBlue,Cleo Madeup\n,Dev Invented")
    assert [student.team for student in students] == ["Red", "Red", "Blue", "Blue"]


def test_a_blank_among_teams_that_are_named_on_each_row_is_no_team():
    students = read_text("Team,Name\nRed,Ada Example\n,Ben Sample\nRed,Cleo Madeup\n,Dev Invented")
    assert [student.team for student in students] == ["Red", None, "Red", None]


@pytest.mark.parametrize("members", ["Student 1,Student 2", "Member #1,Member #2", "Student 1 name,Student 2 name"])
def test_a_row_for_each_team(members):
    students = read_text(f"Team,{members}\nRed,Ada Example,Ben Sample\nBlue,Cleo Madeup,-")
    assert students == [
        ListedStudent("Ada", "Example", "Red"),
        ListedStudent("Ben", "Sample", "Red"),
        ListedStudent("Cleo", "Madeup", "Blue"),
    ]


def test_a_row_for_each_team_is_not_read_if_ids_would_be_lost():
    with pytest.raises(ValidationError, match="no name column"):
        read_text("Team,Student 1,ID 1,Student 2,ID 2\nRed,Ada Example,600101,Ben Sample,600102")
