"""A class list after a spreadsheet or Windows has saved it again."""

import io
from datetime import date

import pytest
from django.core.exceptions import ValidationError

from accounts import classes
from accounts.rosters import ListedStudent, read_file, read_text
from accounts.rosters.reading import UnclearSheet
from tests.support.rosters import IN_TEAMS, TEAMS, book_of, saved

CLEAN = "First name,Last name,Student ID,Team\nAda,Example,600101,Otters\nBen,Sample,600102,Foxes\n"
NOTES = [["Exported from the gradebook"], ["Presentations are in week 10"]]
NAMES = [["Cleo Mock"], ["Dev Tester"], ["Eli Fixture"]]


def id_read_from(cell):
    return read_text(f"Name\tStudent ID\nAda Example\t{cell}")[0].sis_id


def read_book(book):
    return read_file(io.BytesIO(saved(book)))


@pytest.mark.parametrize(
    "cell",
    ["600101.0", "600,101", "600.101", "600\xa0101", "600,101.00", "6.00101E+05", "6,0010100E+05", "６００１０１"],
)
def test_an_id_that_was_formatted_as_a_number_is_restored(cell):
    assert id_read_from(cell) == "600101"


@pytest.mark.parametrize("cell", ["000101", "'000101", '="000101"', "#000101"])
def test_leading_zeros_are_kept(cell):
    assert id_read_from(cell) == "000101"


@pytest.mark.parametrize("sis_id", ["12E45", "2026-0042", "12-34-56", "S.100"])
def test_an_id_that_only_resembles_damage_is_left_alone(sis_id):
    assert id_read_from(sis_id) == sis_id


@pytest.mark.parametrize("cell", ["n/a", "#N/A", "NULL", "NaN", "-"])
def test_a_stand_in_is_no_id(cell):
    assert id_read_from(cell) is None


@pytest.mark.parametrize("cell", ["6.00E+05", "6E+05", "1,23457E+11", "#REF!", "#DIV/0!", "#####", "3-Jan", "1/3/2026"])
def test_an_id_that_cannot_be_restored_is_refused(cell):
    with pytest.raises(ValidationError, match="Line 2: a spreadsheet"):
        id_read_from(cell)


@pytest.mark.parametrize("value", [1234567890123450000, date(2026, 1, 3)])
def test_so_is_one_in_a_workbook(value):
    with pytest.raises(ValidationError, match="Line 2: a spreadsheet"):
        read_book(book_of(List=[["Name", "ID"], ["Ada Example", value]]))


def test_zeros_that_a_cells_format_shows_are_kept():
    book = book_of(List=[["Name", "ID"], ["Ada Example", 101]])
    book["List"]["B2"].number_format = "000000"
    assert read_book(book)[0].sis_id == "000101"


def test_a_list_that_has_lost_its_zeros_adds_nobody_twice(cast):
    [zed] = classes.import_students(cast.classroom, [ListedStudent("Zed", "Example", None, "000101")])
    assert classes.import_students(cast.classroom, [ListedStudent("Zed", "Example", None, "101")]) == []
    zed.refresh_from_db()
    assert zed.sis_id == "000101"


def test_nor_does_one_with_curled_apostrophes(cast):
    classes.import_students(cast.classroom, [ListedStudent("Zed", "O'Sample")])
    assert classes.import_students(cast.classroom, [ListedStudent("Zed", "O’Sample")]) == []


def test_a_short_windows_file_that_is_thick_with_accents():
    students = read_file(io.BytesIO("José Núñez\r\nÅsa Ödén".encode("cp1252")))
    assert students == [ListedStudent("José", "Núñez"), ListedStudent("Åsa", "Ödén")]


RESAVED = {
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "export details": "# Exported: 2026-09-01\n# Source: Gradebook\n" + CLEAN,
    "two rows of headings": "Student,,,\n" + CLEAN,
    "spaces and trailing separators": CLEAN.replace(",", ", ").replace("\n", ",\n") + ",,,,\n",
    "color codes": CLEAN.replace("Ada", "\x1b[31mAda\x1b[0m"),
    "two byte order marks": "\ufeff" + CLEAN,
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("change", RESAVED)
def test_text_gives_the_same_students(change, encoding):
    assert read_file(io.BytesIO(RESAVED[change].encode(encoding))) == IN_TEAMS


def test_a_table_away_from_the_corner():
    assert read_book(book_of(List=[[], *([None, *row] for row in TEAMS)])) == IN_TEAMS


@pytest.mark.parametrize("before", [NOTES, [], TEAMS[:1], [["Name", "Terry Teachwell"], ["Room", "12"]]])
def test_the_list_is_found_on_a_later_sheet(before):
    assert read_book(book_of(Cover=before, Notes=NOTES, List=TEAMS)) == IN_TEAMS


def test_so_is_one_with_no_headings():
    assert [student.first for student in read_book(book_of(Notes=NOTES, List=NAMES))] == ["Cleo", "Dev", "Eli"]


def test_a_hidden_sheet_is_passed_over():
    book = book_of(Now=TEAMS, Before=NAMES)
    book["Before"].sheet_state = "hidden"
    assert read_book(book) == IN_TEAMS


@pytest.mark.parametrize("other", [TEAMS[:2], NAMES])
def test_two_lists_are_not_chosen_between(other):
    with pytest.raises(UnclearSheet, match="could be the class list: “First”, “Second”"):
        read_book(book_of(First=other, Notes=NOTES, Second=TEAMS))


def test_a_list_beside_notes_has_its_missing_column_named():
    with pytest.raises(ValidationError, match="no first name column"):
        read_book(book_of(Notes=NOTES, List=[row[1:] for row in TEAMS]))


def test_a_workbook_of_notes_has_no_name_column():
    with pytest.raises(UnclearSheet, match="No sheet has a name column"):
        read_book(book_of(Notes=NOTES, More=NOTES))


def test_too_many_sheets():
    with pytest.raises(ValidationError, match="over 30 sheets"):
        read_book(book_of(**{f"Sheet{number}": NOTES for number in range(31)}))
